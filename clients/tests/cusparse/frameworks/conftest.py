"""Unchanged frameworks on the cuSPARSE stand-in, against dense results. Run them as: lacuna-run python3 -m pytest

After each test, the stand-in must be the only cuSPARSE in the process, so no handle can have crossed to NVIDIA's. And
Lacuna's trace must show each routine that the test's `served` marks name, so none passes on a framework's kernels.
"""

import os
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pytest

folder = tempfile.TemporaryDirectory()
trace = Path(folder.name, "trace")
trace.touch()
os.environ.update(ROCSPARSE_LAYER="1", ROCSPARSE_LOG_TRACE_PATH=str(trace))
os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")  # JAX shares the GPU with the others.


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers", "served(*routines): what the test must call in Lacuna, as patterns such as .gtsv"
    )
    config.addinivalue_line("filterwarnings", "ignore:Sparse .* (beta state|implicitly disabled)")


def pytest_unconfigure() -> None:
    folder.cleanup()


@pytest.fixture(autouse=True)
def runs_on_lacuna(request: pytest.FixtureRequest) -> Iterator[None]:
    start = trace.stat().st_size
    yield
    files = set(re.findall(r"/.*/libcusparse\.so.*", Path("/proc/self/maps").read_text()))
    assert all(Path(file).parent.name == "lacuna-cusparse" for file in files), f"NVIDIA's cuSPARSE is loaded: {files}"
    with trace.open() as log:
        log.seek(start)
        called = set(re.findall(r"^rocsparse_(\w+)", log.read(), re.MULTILINE))
    for mark in request.node.iter_markers("served"):
        for routine in mark.args:
            assert any(re.fullmatch(routine, name) for name in called), f"Lacuna served only {sorted(called)}"

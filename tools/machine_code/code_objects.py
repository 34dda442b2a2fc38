"""Reads the kernels out of the object files of an AMD build, with the LLVM tools that came with its compiler."""

import functools
import re
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml  # type: ignore[import]
from symbols import demangle, output_of


@dataclass(frozen=True)
class Kernel:
    card: str
    source: str
    name: str
    vector_registers: int
    shared_bytes: int  # Static only: a launch may add more.
    scratch_bytes: int
    most_threads: int
    wave_size: int
    code: list[str]  # Labels and instructions.


@functools.cache
def llvm() -> Path:
    return Path(output_of("hipconfig", "--hipclangpath").strip())


def kernels_of_code_object(card: str, source: str, path: Path) -> Iterator[Kernel]:
    notes = output_of(llvm() / "llvm-readelf", "--notes", path)
    metadata = yaml.load(notes[notes.index("---") : notes.index("\n...")], yaml.CSafeLoader)["amdhsa.kernels"]
    listing = output_of(llvm() / "llvm-objdump", "-d", "--no-leading-addr", "--symbolize-operands", path)
    pieces = re.split(r"^<(_Z\S+)>:$", re.sub(r"\s*//.*", "", listing), flags=re.MULTILINE)
    code = dict(zip(pieces[1::2], pieces[2::2], strict=True))
    for name, notes_of in zip(demangle([each[".name"] for each in metadata]), metadata, strict=True):
        yield Kernel(
            card=card,
            source=source,
            name=name,
            vector_registers=notes_of[".vgpr_count"],
            shared_bytes=notes_of[".group_segment_fixed_size"],
            scratch_bytes=notes_of[".private_segment_fixed_size"],
            most_threads=notes_of[".max_flat_workgroup_size"],
            wave_size=notes_of[".wavefront_size"],
            code=[line.strip() for line in code[notes_of[".name"]].splitlines() if line.strip()],
        )


def kernels_of_object(path: Path) -> Iterator[Kernel]:
    """An object file holds a bundle, which has a code object for each card."""
    source = re.sub(r".*\.dir/|\.o$", "", str(path))
    with tempfile.TemporaryDirectory() as folder:
        bundle, code_object = Path(folder, "bundle"), Path(folder, "code")
        output_of(llvm() / "llvm-objcopy", "-O", "binary", "--only-section=.hip_fatbin", path, bundle)
        if bundle.stat().st_size == 0:
            return
        bundler = (llvm() / "clang-offload-bundler", "--type=o", f"--input={bundle}")
        for target in output_of(*bundler, "--list").split():
            if "amdgcn" in target:
                output_of(*bundler, "--unbundle", f"--targets={target}", f"--output={code_object}")
                yield from kernels_of_code_object(target.split("--")[1].split(":")[0], source, code_object)

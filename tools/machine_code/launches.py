"""Lists how the bench's suite launches each kernel, from the debug log of an emulated build.

usage: launches.py BUILD
"""

import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from symbols import demangle, output_of

# The emulator has one compute unit, so this gives it about the work that a unit of a large card has in the real suite.
SCALE = 0.0004


@dataclass(frozen=True)
class Launch:
    threads: int
    shared_bytes: int  # Beyond the kernel's static ones.


def read_launches(path: Path) -> dict[str, set[Launch]]:
    """Reads what this program prints."""
    launches = defaultdict(set)
    for line in path.read_text().splitlines():
        name, threads, shared = line.split("\t")
        launches[name].add(Launch(int(threads), int(shared)))
    return launches


def suite_launches(build: Path) -> set[str]:
    """A line for each distinct launch, for real numbers of both precisions."""
    symbols = re.findall(r"^(\w+) [tTW] (_Z\w+)$", output_of("nm", build / "lib/librocsparse.so"), re.MULTILINE)
    names = dict(zip((int(offset, 16) for offset, _ in symbols), demangle([s for _, s in symbols]), strict=True))
    lines = set()
    for precision in "sd":
        with tempfile.NamedTemporaryFile("r") as log:
            subprocess.run(
                [
                    build / "bin/rocsparse-bench",
                    "--suite",
                    "--scale",
                    str(SCALE),
                    "-r",
                    precision,
                    "-i",
                    "1",
                    "-v",
                    "0",
                ],
                env={**os.environ, "ROCSPARSE_LAYER": "4", "ROCSPARSE_LOG_DEBUG_PATH": log.name},
                stdout=subprocess.DEVNULL,
                check=True,
            )
            for offset, threads, shared in re.findall(r"launch: (\w+), .* of (\d+) threads, (\d+) bytes", log.read()):
                lines.add(f"{names[int(offset, 16)]}\t{threads}\t{shared}")
    return lines


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print(*sorted(suite_launches(Path(sys.argv[1]))), sep="\n")

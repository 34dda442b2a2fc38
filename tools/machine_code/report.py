"""Reports on the machine code of an AMD build: a tab-separated line for each kernel and card.

With the lists of launches.py, it also holds the kernels that the bench's suite launches to their limits, and fails if
one is beyond them. docs/internals/tuning.md explains the columns.
"""

import argparse
import re
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import astuple, dataclass, fields
from itertools import repeat
from pathlib import Path

from code_objects import Kernel, kernels_of_object
from launches import Launch, read_launches
from limits import Limits, limits_for, read_limits
from occupancy import CARDS, waves_on_a_unit
from serial_loads import longest_series

Launches = dict[str, dict[str, set[Launch]]]  # By family, and then by kernel.
# Each generation spells the non-temporal hint in its own way.
HINTED_16_BYTES = re.compile(r"global_(load|store)_(dwordx4|b128) .* (nt|slc|th:TH_\w+_NT)\b")


@dataclass(frozen=True)
class Line:
    card: str
    source: str
    kernel: str
    in_suite: bool
    registers: int
    threads: int
    shared: int
    scratch: int
    waves: int
    trips: int
    needless: int
    dpp: int
    hinted: int


def describe(kernel: Kernel, launches: Launches) -> Line:
    """For the launch that leaves the fewest waves. One that the suite does not make is taken at its bound."""
    card = CARDS[kernel.card]

    def waves(launch: Launch) -> int:
        shared = kernel.shared_bytes + launch.shared_bytes
        return waves_on_a_unit(card, kernel.vector_registers, shared, -(-launch.threads // kernel.wave_size))

    seen = launches.get(card.family, {}).get(kernel.name)
    worst = min(seen or [Launch(kernel.most_threads, 0)], key=waves)
    series = longest_series(kernel.code, stores_count=card.family == "cdna")
    # The emulator scans and sorts without rocPRIM.
    is_rocprim = kernel.name.startswith("rocprim::") and card.family in launches
    return Line(
        card=kernel.card,
        source=kernel.source,
        kernel=kernel.name,
        in_suite=bool(seen) or is_rocprim,
        registers=kernel.vector_registers,
        threads=worst.threads,
        shared=kernel.shared_bytes + worst.shared_bytes,
        scratch=kernel.scratch_bytes,
        waves=waves(worst),
        trips=series.trips,
        needless=len(series.needless),
        dpp=sum("_dpp " in text for text in kernel.code),
        hinted=sum(bool(HINTED_16_BYTES.match(text)) for text in kernel.code),
    )


def describe_object(path: Path, launches: Launches) -> list[Line]:
    return [describe(kernel, launches) for kernel in kernels_of_object(path) if kernel.card in CARDS]


def faults_of(line: Line, limits: Limits) -> list[str]:
    faults = {
        f"uses {line.scratch} bytes of scratch memory": line.scratch > limits.scratch,
        f"has {line.waves} waves on a unit, not {limits.waves}": line.waves < limits.waves,
        f"makes {line.needless} needless trips in a run, not {limits.needless}": line.needless > limits.needless,
    }
    return [f"{line.kernel} on {line.card} {fault}" for fault, holds in faults.items() if holds]


def missing_kernels(lines: list[Line], launches: Launches) -> list[str]:
    """A kernel that has another name in the emulator would otherwise pass unseen."""
    built = {(CARDS[line.card].family, line.kernel) for line in lines}
    wanted = {(family, name) for family, kernels in launches.items() for name in kernels}
    return [f"{name} is not in the code for {family}" for family, name in sorted(wanted - built)]


def lost_instructions(lines: list[Line]) -> list[str]:
    """The compiler drops both without a word if the device layer stops giving it what it needs."""
    return [
        f"no kernel on {card} has {what}"
        for card in sorted({line.card for line in lines})
        for what, column in (("a DPP instruction", "dpp"), ("a hint on an access of 16 bytes", "hinted"))
        if not any(getattr(line, column) for line in lines if line.card == card and "rocprim" not in line.kernel)
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="an amd build")
    parser.add_argument("--cdna", type=Path, metavar="FILE", help="the launches of an emulated build with waves of 64")
    parser.add_argument("--rdna", type=Path, metavar="FILE", help="and of one with waves of 32")
    arguments = parser.parse_args()
    objects = sorted(arguments.build.glob("library/**/*.hip.o"))
    if not objects:
        parser.error(f"{arguments.build} has no compiled kernels")

    launches = {family: read_launches(path) for family in ("cdna", "rdna") if (path := getattr(arguments, family))}
    with ProcessPoolExecutor() as pool:
        lines = [line for part in pool.map(describe_object, objects, repeat(launches)) for line in part]
    print(*(column.name for column in fields(Line)), sep="\t")
    for line in lines:
        print(*astuple(line), sep="\t")

    exceptions = read_limits(Path(__file__).parents[2] / "library")
    held = [line for line in lines if line.in_suite]
    faults = [fault for line in held for fault in faults_of(line, limits_for(line.kernel, exceptions))]
    faults += missing_kernels(lines, launches) + lost_instructions(lines)
    print(*faults, f"{len(lines)} kernels, {len(held)} in the suite, {len(faults)} faults", sep="\n", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())

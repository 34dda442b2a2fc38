"""Finds loads from global memory that a wave makes one after another.

A trip is a set of loads that are in flight together: it ends when the wave waits for one of them. A trip is needed if
the address of one of its loads, or whether that runs at all, comes from the trip before. Otherwise its loads are
independent of those that they wait for, and the trip is needless: issuing them earlier would save a memory latency.

The search follows each path through the code, and starts afresh after each loop, barrier and atomic update. Where paths
join it goes on with the worst of each, even if no wave can take both, so its figures are estimates.
"""

import functools
import re
from dataclasses import dataclass, field, replace

LOAD = ("global_load", "flat_load", "buffer_load")
STORE = ("global_store", "flat_store", "buffer_store")
FRESH_START = ("s_barrier", "global_atomic", "flat_atomic", "s_sleep", "buffer_inv", "buffer_gl", "global_inv")
TWO_RESULTS = ("v_add_co", "v_sub_co", "v_subrev_co", "v_addc_co", "v_subb", "v_mad_u64", "v_mad_i64", "v_div_scale")
READS_ITS_RESULT = ("v_fmac", "v_mac", "v_writelane", "s_addk", "s_mulk", "s_cmov")
READS_SCC = ("s_cselect", "s_addc", "s_subb", "s_cmov")
KEEPS_SCC = ("s_mov", "s_cselect", "s_cmov", "s_mul_", "s_load")
NO_EFFECT = ("s_nop", "s_wait", "s_delay", "s_clause", "s_sendmsg", "s_code_end", "s_set")


@dataclass(frozen=True)
class Series:
    trips: int = 0  # The longest run of loads that each wait for the one before.
    needless: tuple[int, ...] = ()  # The most needless trips of one run, each as the line of its first load.


@dataclass
class Path:
    """What is known at a point of the code. Trips are numbered from 1."""

    finished: int = 0  # The last trip that has been waited for.
    needless: tuple[int, ...] = ()  # Those of them that were.
    next_line: int | None = None  # Where the next trip starts, once it has a load.
    next_is_needed: bool = False
    in_flight: list[int] = field(default_factory=list)  # The trip of each access, oldest first; 0 for a store.
    source: dict[str, int] = field(default_factory=dict)  # The last trip that each register depends on.

    def copy(self) -> "Path":
        return replace(self, in_flight=list(self.in_flight), source=dict(self.source))

    def badness(self) -> tuple[int, int, int]:
        return len(self.needless), self.finished, len(self.in_flight)

    def source_of(self, registers: tuple[str, ...]) -> int:
        return max((self.source.get(register, 0) for register in registers), default=0)

    def load(self, line: int, written: tuple[str, ...], read: tuple[str, ...]) -> None:
        trip = self.finished + 1
        self.next_line = self.next_line or line
        self.next_is_needed |= self.source_of((*read, "exec", "branch")) >= self.finished
        self.in_flight.append(trip)
        self.source.update(dict.fromkeys(written, trip))

    def wait(self, allowed: int) -> None:
        """Accesses return in order, and the wave goes on when only `allowed` are left."""
        done = max(len(self.in_flight) - allowed, 0)
        if self.finished + 1 in self.in_flight[:done]:
            if self.next_line and not self.next_is_needed:
                self.needless += (self.next_line,)
            self.finished, self.next_line, self.next_is_needed = self.finished + 1, None, False
        del self.in_flight[:done]


def join(first: Path, second: Path) -> Path:
    """The worse path, whose registers also have the other's dependences, each as many trips back as it was there."""
    other, worse = sorted((first, second), key=Path.badness)
    for register, trip in other.source.items():
        if trip > 0:
            worse.source[register] = max(worse.source.get(register, 0), trip + worse.finished - other.finished)
    return worse


def registers_in(text: str) -> tuple[str, ...]:
    found = re.findall(r"\b(?:[vsa]\d+|vcc|exec)(?=\b|_)", text)
    for kind, first, last in re.findall(r"\b([vsa])\[(\d+):(\d+)\]", text):
        found += [f"{kind}{number}" for number in range(int(first), int(last) + 1)]
    return tuple(found)


@functools.cache
def dataflow(instruction: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The registers that an instruction writes, and those that it reads. All shared memory is one register, `lds`."""
    if " :: " in instruction:
        first, second = map(dataflow, instruction.split(" :: "))
        return first[0] + second[0], first[1] + second[1]
    opcode, _, rest = instruction.partition(" ")
    operands = rest.split(",")
    if opcode.startswith(("s_cmp", "s_bitcmp")):
        return ("scc",), registers_in(rest)
    if opcode.startswith("v_cmpx"):
        return ("exec",), (*registers_in(rest), "exec")
    if opcode.startswith("ds_") and not re.search("read|load|rtn|permute|swizzle", opcode):
        return ("lds",), (*registers_in(rest), "lds", "exec")
    results = 2 if opcode.startswith(TWO_RESULTS) else 1
    written = registers_in(",".join(operands[:results]))
    read = registers_in(rest if opcode.startswith(READS_ITS_RESULT) else ",".join(operands[results:]))
    if "saveexec" in opcode:
        written, read = (*written, "exec"), (*read, "exec")
    if opcode.startswith(("ds_read", "ds_load")):
        read += ("lds",)
    if opcode.startswith("s_") and not opcode.startswith(KEEPS_SCC):
        written += ("scc",)
    if opcode.startswith(READS_SCC):
        read += ("scc",)
    if opcode.startswith("v_dual_cndmask"):
        read += ("vcc",)
    return written, read


def accesses_left_by(instruction: str) -> int | None:
    """How many may still be in flight after an instruction that waits for loads."""
    if wait := re.match(r"s_waitcnt.*vmcnt\((\d+)\)|s_wait_loadcnt (\w+)", instruction):
        return int(wait[1] or wait[2], 0)
    if instruction.startswith("s_wait_loadcnt_dscnt"):
        return int(instruction.split()[1], 0) >> 8
    return None


def longest_series(code: list[str], stores_count: bool) -> Series:
    """`stores_count` says that the card counts stores among the accesses that a wave waits for, as CDNA does."""
    worst = Series()
    ahead: dict[str, Path] = {}  # What the branches so far bring to each label.
    passed: set[str] = set()
    path: Path | None = Path()
    for line, text in enumerate(code):
        if text.endswith(">:"):
            passed.add(text[1:-2])
            arriving = ahead.pop(text[1:-2], None)
            path = join(path, arriving) if path and arriving else path or arriving or Path()
        elif path is None:
            continue
        elif text.startswith(("s_branch", "s_cbranch")):
            opcode, label = text.split()
            if "vcc" in opcode or "scc" in opcode:
                path.source["branch"] = path.source_of(("vcc" if "vcc" in opcode else "scc", "branch"))
            ahead[label] = join(ahead[label], path.copy()) if label in ahead else path.copy()
            path = None if opcode == "s_branch" else Path() if label in passed else path
        elif text.startswith("s_endpgm"):
            path = None
        elif text.startswith(FRESH_START):
            path = Path()
        elif text.startswith(LOAD):
            path.load(line, *dataflow(text))
        elif text.startswith(STORE):
            if stores_count:
                path.in_flight.append(0)
        elif (allowed := accesses_left_by(text)) is not None:
            path.wait(allowed)
            worst = Series(max(worst.trips, path.finished), max(worst.needless, path.needless, key=len))
        elif not text.startswith(NO_EFFECT):
            written, read = dataflow(text)
            path.source.update(dict.fromkeys(written, path.source_of(read)))
    return worst

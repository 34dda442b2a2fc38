"""What a kernel of the suite must meet, and the exceptions that the tuning tables make."""

import re
from dataclasses import dataclass, replace
from pathlib import Path


@dataclass(frozen=True)
class Limits:
    waves: int = 16  # The fewest on a unit: enough for a kernel that is bound by memory.
    needless: int = 2  # Trips in one run. So many come of loads that are wanted only now and then, as y is with beta.
    scratch: int = 0  # Bytes.


def read_limits(library: Path) -> dict[str, Limits]:
    """A tuning.h makes an exception so:  // Exception for KERNEL, waves 8: the reason."""
    limits: dict[str, Limits] = {}
    for table in library.rglob("tuning.h"):
        for name, field, value in re.findall(r"// Exception for (\S+), (\w+) (\d+): \w", table.read_text()):
            limits[name] = replace(limits.get(name, Limits()), **{field: int(value)})
    return limits


def limits_for(kernel_name: str, exceptions: dict[str, Limits]) -> Limits:
    """An exception names a kernel without its template arguments, or else its namespace."""
    return exceptions.get(re.split("<|::", kernel_name)[0], Limits())

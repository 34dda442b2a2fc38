"""Runs the tools that read object files, and gives kernels one name in every build."""

import re
import subprocess
from pathlib import Path


def output_of(*command: str | Path, given: str | None = None) -> str:
    return subprocess.run(command, input=given, check=True, stdout=subprocess.PIPE, text=True).stdout


def demangle(symbols: list[str]) -> list[str]:
    """Gives each kernel's name and template arguments, without Lacuna's namespaces."""
    names = output_of("c++filt", "--no-params", given="\n".join(symbols))
    return re.sub(r"\blc::|\(anonymous namespace\)::", "", names).splitlines()

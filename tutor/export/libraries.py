"""The libraries that go to the browser: those that the pages' code imports, and all that they require."""

import re
import sys
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.metadata import packages_distributions, requires

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

_IMPORT = re.compile(rb"^ *(?:import (\w+)|from (\w+)[\w.]* import )", re.MULTILINE)
_NEED_A_KERNEL = {"IPython", "anywidget", "bqplot", "ipyleaflet", "ipywidgets", "numpy"}
"""The pages do without these, or have browser/widgets.py in their place."""


@cache
def owners() -> Mapping[str, list[str]]:
    """The distributions that install each top-level module."""
    return packages_distributions()


def libraries_for(sources: Iterable[bytes], own: Iterable[str]) -> list[str]:
    """Top-level modules, other than the sources' `own`. Each must be able to work as pure Python."""
    imported = {(plain or dotted).decode() for source in sources for plain, dotted in _IMPORT.findall(source)}
    found = sorted(imported.intersection(owners()) - sys.stdlib_module_names - _NEED_A_KERNEL - set(own))
    for module in found:  # The list grows as it is read.
        found += [other for other in _required_by(module) if other not in found]
    return sorted(found)


def _required_by(module: str) -> list[str]:
    listed = (Requirement(line) for owner in owners()[module] for line in requires(owner) or ())
    names = {canonicalize_name(one.name) for one in listed if not one.marker or one.marker.evaluate({"extra": ""})}
    modules = (other for other, installers in owners().items() if names & set(map(canonicalize_name, installers)))
    return [other for other in modules if other.isidentifier() and other != "__pycache__"]

"""ipyleaflet, imported without numpy: its helper branca would load that for every learner, at 11 MB and 0.1 s."""

import sys
from importlib import import_module
from typing import Any


class _NumpyOnFirstUse:
    def __getattr__(self, name: str) -> Any:
        return getattr(import_module("numpy"), name)


def _imported() -> Any:
    if "numpy" not in sys.modules:
        sys.modules["numpy"] = None  # type: ignore[assignment]
        try:
            vars(import_module("branca.utilities"))["np"] = _NumpyOnFirstUse()
        finally:
            del sys.modules["numpy"]
    return import_module("ipyleaflet")


ipyleaflet = _imported()

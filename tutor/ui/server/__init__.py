"""Publishing notebooks with Voila, and opening them in JupyterLab."""

import sys


def skip_slow_imports() -> None:
    """Call before importing Jupyter. This optional checker of addresses, unused here, doubles a server's start-up."""
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]

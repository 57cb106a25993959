"""Shows how far a long job has got, in a notebook or a terminal, and leaves nothing behind."""

from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

_REDRAWS = 50


def counting(times: int, what: str) -> Iterator[int]:
    """As `range(times)`."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    if not (console.is_jupyter or console.is_terminal):
        yield from range(times)
    elif console.is_jupyter:
        yield from _in_notebook(times, what)
    else:
        with Progress(console=console, transient=True, redirect_stdout=False) as bar:
            yield from bar.track(range(times), description=what)


def _in_notebook(times: int, what: str) -> Iterator[int]:
    """Rich's bar is an output widget there, which leaves a gap, and catches the kernel's own warnings."""
    from IPython.display import DisplayHandle

    handle: Any = DisplayHandle()  # type: ignore[no-untyped-call]
    handle.display({"text/html": ""}, raw=True)
    try:
        for done in range(times):
            if done % max(times // _REDRAWS, 1) == 0:
                bar = Markup('<label>{0} <progress value="{1}" max="{2}"></progress> {1} of {2}</label>')
                handle.update({"text/html": str(bar.format(what, done, times))}, raw=True)
            yield done
    finally:
        handle.update({"text/html": ""}, raw=True)

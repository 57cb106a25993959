"""`tutor lab`"""

from pathlib import Path
from typing import Annotated

import typer


def lab(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help="Where your copy lives. Default: ~/wargame-lessons.")
    ] = None,
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="Default: JupyterLab's choice.")] = None,
    browser: Annotated[bool, typer.Option(help="Open a browser.")] = True,
) -> None:
    """Open your own copy of the lessons in JupyterLab."""
    from tutor.ui.server.jupyterlab import open_lab
    from tutor.ui.server.whole_course import copy_course

    folder = (folder or Path("~/wargame-lessons")).expanduser().resolve()
    copied = copy_course(folder)
    print(f"Copied the lessons to {folder}" if copied else f"Your lessons are in {folder}", flush=True)
    open_lab(folder, port, browser)

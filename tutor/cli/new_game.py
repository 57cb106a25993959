"""`tutor new-game`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tutor.cli.terminal import as_typed


def new_game(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    name: Annotated[str, typer.Option(help="The game's name in commands and files. Default: the folder's.")] = "",
) -> None:
    """Write a small working game, as a package with a lesson and tests, to turn into your own."""
    from tutor.authoring.new_game import write_game

    folder = folder.expanduser()
    name = write_game(folder, name)
    python = as_typed(sys.executable)
    print(
        f"Wrote the game '{name}' to {folder}. Its README.md says what is where. To install, test and try it:\n\n"
        f"    cd {as_typed(folder)}\n"
        f'    {python} -m pip install -e ".[test]"\n'
        f"    {python} -m pytest\n"
        f"    {python} -m tutor"
    )

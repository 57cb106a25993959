"""`tutor new`"""

from pathlib import Path
from typing import Annotated

import typer

from tutor.cli.terminal import as_typed


def new(
    target: Annotated[str, typer.Argument(metavar="DIR|NOTEBOOK", help="A course folder, or a name ending in .ipynb.")],
    scenarios: Annotated[
        list[str] | None, typer.Argument(metavar="[SCENARIO]...", help="Files or shipped names, in teaching order.")
    ] = None,
    title: Annotated[str, typer.Option(help="The lesson's heading. Default: the first scenario's title.")] = "",
) -> None:
    """Make a lesson of scenario files, or start a course folder. Nothing is ever overwritten."""
    from tutor.teaching.notebooks import add_lesson

    names = scenarios or []
    if target.lower().endswith((".yaml", ".yml")):
        target, names = f"{Path(target).stem}.ipynb", [target, *names]
    path = Path(target).expanduser()
    for written in add_lesson(path, names, title):
        print(f"Wrote {written}")
    folder = path.parent if path.suffix.lower() == ".ipynb" else path
    print(f"\nTo publish: tutor serve {as_typed(folder)}")
    print(f"Or as files for any web host: tutor export site {as_typed(folder)}")

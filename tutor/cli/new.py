"""`tutor new`"""

from pathlib import Path
from typing import Annotated

import typer

from tutor.cli.terminal import as_typed


def new(
    target: Annotated[str, typer.Argument(metavar="DIR|NOTEBOOK", help="A course folder, or a name ending in .ipynb.")],
    scenarios: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[LESSON|SCENARIO]...", help="Shipped lessons, and scenario files or names, in teaching order."
        ),
    ] = None,
    title: Annotated[
        str, typer.Option(help="The heading of the lesson made of the scenarios. With none, the course's.")
    ] = "",
    heading: Annotated[
        str, typer.Option(help="What to list them under, such as 'Week 1'. Default: the last heading.")
    ] = "",
    replace: Annotated[
        bool, typer.Option("--replace", help="Put revised scenarios in place of their lesson's.")
    ] = False,
) -> None:
    """Start a course folder or add lessons to it, or make one notebook of scenario files."""
    from tutor.teaching.notebooks import write_lesson
    from tutor.teaching.units import add_to_course

    names = scenarios or []
    if target.lower().endswith((".yaml", ".yml")):
        target, names = f"{Path(target).stem}.ipynb", [target, *names]
    path = Path(target).expanduser()
    alone = path.suffix.lower() == ".ipynb"
    for written in write_lesson(path, names, title) if alone else add_to_course(path, names, title, heading, replace):
        print(f"Wrote {written}")
    folder = path.parent if alone else path
    print(f"\nTo publish: tutor serve {as_typed(folder)}")
    print(f"Or as files for any web host: tutor export site {as_typed(folder)}")

"""`tutor export`"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tutor.cli.terminal import as_typed
from tutor.engine.words import counted
from tutor.files.faults import printable
from tutor.ui.server import skip_slow_imports

if TYPE_CHECKING:
    from tutor.export.site import Report


def export(
    out: Annotated[Path, typer.Argument(metavar="OUT", help="A new folder, or one that an earlier export wrote.")],
    folder: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help="A folder of notebooks. Default: the course.")
    ] = None,
    game: Annotated[list[str] | None, typer.Option(help="Only this game. Give it once for each.")] = None,
    scorm: Annotated[bool, typer.Option("--scorm", help="Make OUT a SCORM 1.2 package, ending in .zip.")] = False,
) -> None:
    """Write the course, or the notebooks in DIR, as static files that need no server."""
    skip_slow_imports()
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    from tutor.export import site

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:

        def stage(name: str, steps: int | None) -> Callable[[], None]:
            for task in bar.task_ids:
                bar.remove_task(task)
            return partial(bar.advance, bar.add_task(printable(name), total=steps))

        report = site.export(out.expanduser(), folder and folder.expanduser(), game or [], scorm, stage)
    print(summary(report, out, scorm))


def summary(report: "Report", out: Path, scorm: bool) -> str:
    lists: dict[str, Sequence[object]] = {
        "Left out, as teachers' pages:": report.withheld,
        "Left out, as they need another game:": report.dropped,
        "These cannot run in a browser, and show their still output:": report.stills,
        "Published with the pages, which read them or link to them:": report.published,
    }
    lines = []
    for heading, items in lists.items():
        if items:
            lines += [heading, *(f"  {printable(str(item))}" for item in items), ""]
    lines.append(f"Wrote {counted(report.pages, 'page')} to {out}.")
    if scorm:
        lines.append("Upload it to your LMS as a SCORM 1.2 package.")
    else:
        here = f"python -m http.server --bind 127.0.0.1 --directory {as_typed(out)}"
        lines.append(f"Put that folder ({report.size / 1e6:.0f} MB) on any web host. To try it here: {here}")
    return "\n".join(lines)

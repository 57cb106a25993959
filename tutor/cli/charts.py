"""`tutor charts`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tutor.cli.terminal import as_typed
from tutor.files.faults import BadInput, Fault, printable


def charts(
    game_name: Annotated[str, typer.Argument(metavar="GAME")],
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="Each game gets a folder in it.")] = Path("my-games"),
    check: Annotated[bool, typer.Option("--check", help="Write nothing: read the files and list your values.")] = False,
) -> None:
    """Write templates for your own copy's charts, counters and map. Nothing is ever overwritten."""
    from tutor.files.components import Components, forms_of, read_folder, template
    from tutor.games import game_named
    from tutor.teaching.drills import game_called
    from tutor.teaching.owner import VARIABLE

    game = game_named(game_called(game_name))
    own = folder.expanduser() / game.name
    if check:
        if not own.is_dir():
            raise BadInput([Fault(str(own), "no such folder: leave out --check to make it")])
        components = read_folder(game, own)
        for name, form in forms_of(game).items():
            print(f"{form.title}: {components.count(name) or 'none'} of yours")
            entries = components.entries(name)
            for row in form.rows(entries) if entries else ():
                if cells := entries.get(row):
                    print(printable(f"  {row}: {', '.join(f'{c} = {cells[c]}' for c in form.columns if c in cells)}"))
        for warning in components.warnings():
            print(printable(f"warning: {warning}"), file=sys.stderr)
        return
    try:
        own.mkdir(parents=True, exist_ok=True)
        for path in (own / f"{name}{suffix}" for name in forms_of(game) for suffix in (".xlsx", ".csv")):
            if path.exists():
                print(f"Kept  {path}")
            else:
                path.write_bytes(template(Components(game), path.stem, path.suffix))
                print(f"Wrote {path}")
    except OSError as error:
        raise BadInput([Fault(str(error.filename or own), f"cannot write here: {error.strerror}")]) from None
    where = as_typed(folder)
    print(
        "\nFill in the xlsx or the CSV of any sheet. A blank cell keeps our value.\n"
        f"To check them: tutor charts {game.name} {where} --check\n"
        f'To use them: upload them on the page "Your game", or set {VARIABLE}={where} for any tutor command.'
    )

"""`tutor replay`: prints a saved game's log."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from tutor.cli.ask import reason_in_words
from tutor.cli.play import in_words, use_utf8
from tutor.files.faults import printable

if TYPE_CHECKING:
    from tutor.engine.playthrough import Playthrough


def replay(
    file: Annotated[str, typer.Argument(help="A saved game.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print only the result, as tutor play --json does.")] = False,
) -> None:
    """Open a saved game, and print its annotated log and its result."""
    from tutor.files.saves import read_save
    from tutor.teaching.opponent.matches import summary

    use_utf8()
    saved = read_save(file)
    if saved.notice:
        print(printable(f"{file}: {saved.notice}"), file=sys.stderr)
    if as_json:
        print(json.dumps([summary(saved.run)], indent=2))
        return
    players = ", ".join(f"{side}: {kind}" for side, kind in saved.players.items())
    for line in (f"{saved.title or saved.run.position.game.title} ({players})", *_lines(saved.run), ""):
        print(printable(line))
    print(in_words(summary(saved.run)))


def _lines(run: Playthrough) -> Iterator[str]:
    from tutor.files.writing import write_pick

    titles, moment = {phase.name: phase.title for phase in run.position.game.phases}, None
    for entry in run.log:
        if moment != (entry.turn, entry.side, entry.phase):
            moment = (entry.turn, entry.side, entry.phase)
            yield from ("", f"Turn {entry.turn}, {entry.side}: {titles.get(entry.phase, entry.phase)}")
        if entry.pick:
            pick = write_pick(entry.pick).strip("{}").removeprefix("do: ")
            yield f"  > {pick}  ({entry.why})" if entry.why else f"  > {pick}"
        for reason in entry.reasons:
            secret = f" (known only to {reason.secret_to})" if reason.secret_to else ""
            yield f"    {reason.rule:<8} {reason_in_words(reason)}{secret}"

"""`tutor replay`: prints a saved game's log."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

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
        if moment != (moment := (entry.turn, entry.side, entry.phase)):
            yield from ("", f"Turn {entry.turn}, {entry.side}: {titles.get(entry.phase, entry.phase)}")
        if entry.pick:
            yield f"  > {write_pick(entry.pick).strip('{}').removeprefix('do: ')}" + f"  ({entry.why})" * bool(
                entry.why
            )
        for reason in entry.reasons:
            amount, caveat = f" [{reason.amount}]" * bool(reason.amount), f" ({reason.caveat})" * bool(reason.caveat)
            secret = f" (known only to {reason.secret_to})" * bool(reason.secret_to)
            yield f"    {reason.rule:<8} {reason.text}{amount}{caveat}{secret}"

"""`tutor play`: the computer plays both sides."""

import io
import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from tutor.files.faults import BadInput, Fault, likely_word, printable, quoted


def play(
    scenario: Annotated[str, typer.Argument(help="A scenario file, or a shipped name such as inchon/campaign.")],
    seed: Annotated[int | None, typer.Option(help="The first game's seed; each later game adds 1.")] = None,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1,
    players: Annotated[
        str, typer.Option(metavar="A,B", help="practice, random or passive, for the game's first side and its second.")
    ] = "practice,practice",
    options: Annotated[str, typer.Option(metavar="A,B,...", help="Optional rules to add, such as 16.4,17.2.")] = "",
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the last game here.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON list, with an object a game.")] = False,
) -> None:
    """Let the computer play both sides of a scenario to its end."""
    from random import randrange

    from rich.console import Console
    from rich.progress import Progress

    from tutor.engine.playthrough import Playthrough
    from tutor.files.saves import write_save
    from tutor.teaching.opponent.matches import opening, play_out, seated, summary

    use_utf8()
    start = opening(scenario, [option.strip() for option in options.split(",") if option.strip()])
    position, game = start.position, start.position.game
    kinds = _kinds(players, game.sides)
    if save:
        _check_writable(save, Path(start.source))
    first, results = randrange(10**6) if seed is None else seed, []
    console, length = Console(stderr=True), game.turns[-1] - position.turn + 1
    bar = Progress(
        console=console, transient=True, redirect_stdout=sys.stdout.isatty(), disable=not console.is_terminal
    )
    with bar:
        task = bar.add_task("", total=games)
        for number in range(games):
            run = Playthrough(position.but(tables={}), seed=first + number)  # or old games' tables pile up
            for turn in play_out(run, seated(position, kinds, first + number)):
                done = number + (turn - position.turn) / length
                bar.update(task, completed=done, description=f"Game {number + 1} of {games}, turn {turn}")
            results.append(summary(run))
            if not as_json:
                which = f"Seed {first + number}: " if games > 1 or seed is None else ""
                print(which + in_words(results[-1]), flush=True)
    if as_json:
        print(json.dumps(results, indent=2))
    if save:
        _write(save, write_save(run, dict(zip(game.sides, kinds, strict=True)), start.title))


def use_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def in_words(result: Mapping[str, Any]) -> str:
    winner = result["winner"]
    ending = {None: "Unfinished", "draw": "A draw"}.get(winner, f"{winner} wins")
    details = [result["level"]] if result["level"] else []
    if result["points"] is not None:
        details.append(f"points: {result['points']}")
    if details:
        ending += f" ({'; '.join(details)})"
    return printable(f"{ending}. Turns: {result['turns']}. Decisions: {result['decisions']}.")


def _kinds(players: str, sides: tuple[str, ...]) -> list[str]:
    from tutor.teaching.opponent import KINDS

    kinds = [kind.strip().lower() for kind in players.split(",")]
    faults = [
        Fault("--players", f"{quoted(kind)} is not a player ({', '.join(KINDS)})", likely=likely_word(kind, KINDS))
        for kind in kinds
        if kind not in KINDS
    ]
    if len(kinds) != len(sides):
        faults.append(Fault("--players", f"name a player for each of {' and '.join(sides)}, such as practice,random"))
    if faults:
        raise BadInput(faults)
    return kinds


def _check_writable(path: Path, scenario: Path) -> None:
    """Before the games, so that a long run is not wasted."""
    cause = ""
    try:
        if path.is_dir():
            cause = "this is a folder, not a file"
        elif not path.parent.is_dir():
            cause = "no such folder"
        elif path.is_file() and path.samefile(scenario):
            cause = "it would replace the scenario"
    except OSError as error:
        cause = str(error.strerror)
    if cause:
        raise BadInput([Fault(str(path), f"the game cannot be saved here: {cause}")])


def _write(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise BadInput([Fault(str(path), f"the game cannot be saved here: {error.strerror}")]) from None

"""Whole games between computer players."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from tutor.engine.playthrough import Playthrough
from tutor.engine.position import AnyPosition, Side
from tutor.engine.procedure import NEXT, Choice, Roll
from tutor.files.faults import BadInput, Fault, likely_word, quoted
from tutor.files.reading import parse_scenario, read_scenario
from tutor.files.scenario import Scenario
from tutor.files.writing import scenario_keys, write_keys
from tutor.teaching.opponent.players import Player, player
from tutor.teaching.owner import owned


def opening(name: str | Scenario, options: Sequence[str] = ()) -> Scenario:
    """A scenario, or a file's or a shipped one by name, with more options in force and any owner's components."""
    scenario = name if isinstance(name, Scenario) else read_scenario(name)
    game, overlays = scenario.position.game, scenario.position.rules.overlays
    if unknown := [option for option in options if option not in game.options]:
        known = ", ".join(game.options) or "none"
        raise BadInput(
            Fault(
                "--options",
                f"{quoted(o)} is not an option of {game.name} ({known})",
                likely=likely_word(o, game.options),
            )
            for o in unknown
        )
    if not options:
        return owned(scenario)
    wanted = [option for option, overlay in game.options.items() if overlay in overlays or option in options]
    if isinstance(name, Scenario):
        return owned(parse_scenario(write_keys(scenario_keys(scenario) | {"options": wanted}), scenario.source))
    path = Path(scenario.source)
    text = f"like: {json.dumps(path.name, ensure_ascii=False)}\noptions: {json.dumps(wanted)}"
    return owned(replace(scenario, position=parse_scenario(text, "--options", path.parent).position))


def seated(position: AnyPosition, kinds: Sequence[str], seed: int) -> dict[Side, Player]:
    """A player for each side, in the game's order of sides."""
    game = position.game
    return {side: player(kind, game.name, f"{seed} {side}") for side, kind in zip(game.sides, kinds, strict=True)}


def step(run: Playthrough, players: Mapping[Side, Player]) -> None:
    """Answers whatever is pending."""
    stop = run.pending
    if isinstance(stop, Choice):
        decision = players[stop.side].decide(stop)
        if not (ruling := run.answer(decision.pick, decision.why)).value:
            raise RuntimeError(f"{stop.side} picked {decision.pick}, which is illegal: {ruling.faults[0].text}")
    elif isinstance(stop, Roll):
        run.roll()
    else:
        run.answer(NEXT)


def play_out(run: Playthrough, players: Mapping[Side, Player]) -> Iterator[int]:
    """Plays to the end, keeping no undo, and gives each turn's number as it begins."""
    turn = None
    while run.pending:
        if turn != run.position.turn:
            yield (turn := run.position.turn)
        step(run, players)
        run.forget()


def summary(run: Playthrough) -> dict[str, str | int | None]:
    """What `tutor play` prints. The winner of an unfinished game is None."""
    position, turns = run.position, [entry.turn for entry in run.log]
    ruling = None if run.pending else position.game.outcome(position)
    outcome = ruling.value if ruling else None
    undecided = None if run.pending else "draw"
    return {
        "winner": outcome.winner if outcome else undecided,
        "turns": min(max(turns), position.game.turns[-1]) - min(turns) + 1 if turns else 0,
        "decisions": sum(entry.pick is not None and entry.pick.verb != "roll" for entry in run.log),
        "level": outcome.level if outcome else None,
        "points": outcome.points if outcome else None,
    }

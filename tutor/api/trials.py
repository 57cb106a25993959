"""A battle or a game fought many times, into rows that `pandas.DataFrame` takes."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import Any, TypeAlias

from tutor.api.game import Game
from tutor.api.position import Source, scenario_of
from tutor.api.progress_bar import counting
from tutor.api.reading import pick_from
from tutor.api.refusing import check_function, one_of, refusal, seed_from, whole
from tutor.engine.position import AnyPosition
from tutor.engine.procedure import Pick, Roll
from tutor.games import advice_for
from tutor.teaching.opponent.players import KINDS
from tutor.teaching.owner import owned

Row: TypeAlias = dict[str, Any]
Measure: TypeAlias = Callable[[Game], Mapping[str, Any]]


def fight(
    position: Source,
    *picks: Mapping[str, Any] | Pick,
    times: int = 100,
    seed: int | None = None,
    measure: Measure | None = None,
) -> list[Row]:
    """Fights one battle many times, through its losses and retreats, and gives a row for each time.

    >>> tutor.fight(position, {"do": "attack", "units": ["1/5"], "hexes": ["0503"]}, {"do": "support", "number": 4})

    The `picks` are written as in a scenario's script. Each is made, in order, as soon as its action is on offer; the
    first that names hexes is taken for the attack. No support is added but what they add. The practice opponent makes
    every other choice, such as which counter takes a loss.

    A row has the trial's `seed`, the `rolls`, whether the hexes attacked were `cleared`, and for each side the
    `counters lost` and the `strength lost`, as the computer player values counters. `measure` adds columns of your own.
    """
    check_function(measure, "measure")
    scenario = replace(owned(scenario_of(position)), free=False, dice=())
    start = scenario.position
    plan = [pick if isinstance(pick, Pick) else _read_pick(pick, start) for pick in picks]
    if not plan:
        raise refusal('say which battle to fight, such as {"do": "attack", "units": ["1/5"], "hexes": ["0503"]}')
    rows, unmade, targets = [], len(plan), next((pick.hexes for pick in plan if pick.hexes), ())
    for trial_seed in _seeds(times, seed, "Battles"):
        game = Game._begun(scenario, trial_seed)
        rolls, left = _fought(game, plan)
        unmade, end = min(unmade, left), game._run.position
        cleared = not any(unit.side != start.side for hex_ in targets for unit in end.at(hex_))
        row = {"seed": trial_seed, "rolls": tuple(rolls), "cleared": cleared, **_losses(start, end)}
        rows.append(row | _measured(game, measure))
        if left == len(plan):
            break
    if unmade:
        raise refusal(
            f"'{plan[-unmade].verb}' was never on offer, in {start.side}'s turn from the {start.phase} phase on"
        )
    return rows


def play_out(
    position: Source,
    *,
    times: int = 10,
    seed: int | None = None,
    players: str | Mapping[str, str] = "practice",
    until: Callable[[Game], bool] | None = None,
    measure: Measure | None = None,
) -> list[Row]:
    """The computer plays the game many times, to its end or `until` that is true, and gives a row for each time.

    >>> tutor.play_out("macarthur/korea", times=20, seed=1, players={"Red": "random"})

    `players` is "practice", "random" or "passive", or a dict of those by side. A row has the trial's `seed`, the last
    `turn`, the `winner`, `level` and `points` (None if it was stopped early), and the `counters` that each side has on
    the map. `measure` adds columns of your own, from the game as it ended.
    """
    check_function(measure, "measure")
    check_function(until, "until")
    scenario = replace(owned(scenario_of(position)), free=False, dice=())
    sides = scenario.position.game.sides
    chosen = dict.fromkeys(sides, players) if isinstance(players, str) else players
    kinds = dict.fromkeys(sides, "practice")
    kinds |= {one_of(side, sides, "a side"): one_of(kind, KINDS, "a computer player") for side, kind in chosen.items()}
    rows = []
    for trial_seed in _seeds(times, seed, "Games"):
        game = Game._begun(scenario, trial_seed)
        while game._run.pending and not (until and until(game)):
            game._computer_answers(kinds[game._waiting().side])
        end, outcome = game._run.position, game.outcome
        row: Row = {"seed": trial_seed, "turn": min(end.turn, end.game.turns[-1])}
        row |= {key: getattr(outcome, key) if outcome else None for key in ("winner", "level", "points")}
        row |= {f"{side} counters": len(end.of(side)) for side in sides}
        rows.append(row | _measured(game, measure))
    return rows


def _measured(game: Game, measure: Measure | None) -> Row:
    columns = measure(game) if measure else {}
    if not isinstance(columns, Mapping):
        raise refusal(f'measure must give a dict of columns, such as {{"left": 3}}, not {type(columns).__name__}')
    return dict(columns)


def _read_pick(keys: Mapping[str, Any], position: AnyPosition) -> Pick:
    if not isinstance(keys, Mapping):
        raise refusal(f'a pick is a dict such as {{"do": "attack", "units": [...], "hexes": [...]}}, not {keys!r}')
    return pick_from(keys, position)


def _fought(game: Game, plan: Iterable[Pick]) -> tuple[list[int], int]:
    """Plays until the action in which the attacker rolled is over. Gives the rolls, and how many picks were not made."""
    run, left, rolls = game._run, list(plan), list[int]()
    turn, side = run.position.turn, run.position.side
    verbs = advice_for(run.position.game.name).verbs
    planned_only = {*verbs.attack, *verbs.support, *verbs.move}
    declared = fired = False
    while (pending := game.pending) and (run.position.turn, run.position.side) == (turn, side):
        stop, action = run.pending, run.bookmark.start
        if isinstance(stop, Roll):
            fired = fired or (declared and stop.side == side and stop.sheet is not None)
            rolls.append(game.roll()["roll"])
        elif left and left[0].verb in pending.actions:
            ruling, declared = game.do(left[0]), True
            if not ruling.legal:
                raise refusal(f"'{left[0].verb}' is not allowed. {ruling.objection}")
            del left[0]
        else:
            idle = not declared or planned_only & pending.actions.keys()
            game._computer_answers("passive" if idle else "practice")
        if fired and run.bookmark.start is not action:
            break
    return rolls, len(left)


def _losses(start: AnyPosition, end: AnyPosition) -> Row:
    worth, row = advice_for(start.game.name).worth, Row()
    for side in start.game.sides:
        before, after = start.of(side), end.of(side)
        row[f"{side} counters lost"] = len(before) - len(after)
        lost = sum(worth(start, unit) for unit in before) - sum(worth(end, unit) for unit in after)
        row[f"{side} strength lost"] = round(lost, 2)
    return row


def _seeds(times: int, seed: int | None, what: str) -> Iterator[int]:
    """One for each trial, under a progress bar."""
    random = Random(seed_from(seed))
    return (random.randrange(2**31) for _ in counting(whole(times, "times", 1), what))

"""How each scenario of The Forgotten War is won, and how it stands."""

from collections.abc import Iterator

from tutor.engine.briefing import Briefing, Score
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.booklet.calendar import day_and_month, today, turn_of
from tutor.games.forgotten_war.model.booklet.geography import town_name
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, enemy_of
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.victory import aim_met, grade_by_lines, standing
from tutor.games.forgotten_war.rules.series.turn import last_turn
from tutor.games.forgotten_war.variants.options.usable import can_use
from tutor.games.forgotten_war.variants.options.victory_points import VICTORY_POINTS


def _named(aim: str) -> str:
    town = aim.removeprefix("any ")
    return town_name(town) if town == aim else f"a hex of {town_name(town)}"


def _on_points(position: Pos) -> bool:
    return VICTORY_POINTS in position.rules.overlays


def _conditions(position: Pos) -> Iterator[Reason]:
    own, scenario = terms(position), position.state.scenario
    if own.aims:
        needs = (f"the {side} side needs {listed(map(_named, aims))}" for side, aims in own.aims.items())
        yield Reason(scenario, f"At the end {'; '.join(needs)}. Otherwise it is a draw.")
    elif _on_points(position):
        yield Reason("4.12", "Victory lines held beyond the 38th Parallel score twice a month. Most points wins.")
    else:
        yield Reason(
            "1.5", "Hold an unbroken run of victory lines beyond the 38th Parallel at the end, or all of them at once."
        )
    if own.has_played and today(position) == own.first:
        yield Reason(
            scenario,
            f"The {own.has_played} side has no player-turn on {day_and_month(own.first)}: "
            f"the scenario opens after it, with the {enemy_of(own.has_played)} half of the turn.",
            caveat="" if own.has_played_is_printed else "our reading",
        )


def _score(position: Pos) -> Score:
    if aims := terms(position).aims:
        met = {side: sum(aim_met(position, side, aim).value for aim in aims[side]) for side in aims}
        return Score("Objectives held: UN less Communist", met[UN] - met[COMMUNIST])
    if _on_points(position):
        return Score("Points: UN less Communist", position.state.points)
    return Score("Lines beyond the 38th: UN less Communist", grade_by_lines(position).value)


BRIEFING = Briefing(
    conditions=_conditions,
    standing=standing,
    score=_score,
    turns=lambda position: range(turn_of(terms(position).first), last_turn(position) + 1),
    can_use=can_use,
    is_force=lambda unit: not unit.is_dump,
    waiting=lambda position: [due.unit.id for due in position.state.returning],
)

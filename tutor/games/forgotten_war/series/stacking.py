"""OCS 4.6 and 4.8: unit sizes and the stacking limit."""

from collections.abc import Iterable
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Note, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Ruling, verdict
from tutor.engine.words import figure
from tutor.games.forgotten_war.components import Pos, Unit, troops
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.citing import bars, says
from tutor.games.forgotten_war.series.losses import eliminate
from tutor.games.forgotten_war.series.offering import one_unit


@part
def limit(position: Pos) -> int:
    return 10


def size_of(position: Pos, units: Iterable[Unit]) -> Fraction:
    return sum((hooks.regiments(position, unit) for unit in units if unit.is_combat), Fraction(0))


@part
def stacked(position: Pos, hex_: Hex, side: Side) -> Fraction:
    return size_of(position, troops(position, hex_, side))


def judge_stack(position: Pos, hex_: Hex) -> Ruling[bool]:
    units = [unit for side in position.game.sides for unit in troops(position, hex_, side)]
    reasons = [says("4.6", f"{u.id} counts {figure(hooks.regiments(position, u))} RE.", units=[u.id]) for u in units]
    total, most = max(stacked(position, hex_, side) for side in position.game.sides), limit(position)
    text = f"{hex_} holds {figure(total)} RE of combat units; the limit is {most}. Supply and transport count nothing."
    return verdict([*reasons, (bars if total > most else says)("4.8", text, [hex_])])


def overstacked(position: Pos) -> list[tuple[Hex, Side]]:
    most = limit(position)
    crowded = (h for h, units in position.stacks.items() if sum(u.re or u.steps for u in units) > most)
    return [(h, side) for h in sorted(crowded) for side in position.game.sides if stacked(position, h, side) > most]


def enforce(position: Pos) -> Steps[Pos]:
    while crowded := overstacked(position):
        hex_, side = crowded[0]
        prompt = f"{hex_} holds {figure(stacked(position, hex_, side))} RE, over {limit(position)}: eliminate a unit."
        able = ids(troops(position, hex_, side))
        loser = yield from one_unit(
            position,
            side,
            prompt,
            "4.8",
            "lose",
            "Eliminate",
            able,
            lambda id_: bars("4.8", f"{id_} is not a combat unit in that stack."),
        )
        position = eliminate(position, [loser])
        yield Note(position, (says("4.8", f"{loser} is eliminated, since {hex_} is overstacked.", [hex_]),))
    return position

"""OCS 4.8: the stacking limit."""

from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.engine.ruling import Ruling, verdict
from tutor.engine.words import figure
from tutor.games.forgotten_war.model.state import Pos, troops
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.sizes import regiments, size_of


@part
def stacking_limit(position: Pos) -> int:
    return 10


@part
def stacked(position: Pos, hex_: Hex, side: Side) -> Fraction:
    return size_of(position, troops(position, hex_, side))


def judge_stack(position: Pos, hex_: Hex) -> Ruling[bool]:
    units = [unit for side in position.game.sides for unit in troops(position, hex_, side)]
    reasons = [says("4.6", f"{u.id} counts {figure(regiments(position, u))} RE.", units=[u.id]) for u in units]
    total, most = max(stacked(position, hex_, side) for side in position.game.sides), stacking_limit(position)
    text = f"{hex_} holds {figure(total)} RE of combat units; the limit is {most}. Supply and transport count nothing."
    return verdict([*reasons, (bars if total > most else says)("4.8", text, [hex_])])


def overstacked(position: Pos) -> list[tuple[Hex, Side]]:
    most = stacking_limit(position)
    crowded = (h for h, units in position.stacks.items() if sum(u.re or u.steps for u in units) > most)
    return [(h, side) for h in sorted(crowded) for side in position.game.sides if stacked(position, h, side) > most]

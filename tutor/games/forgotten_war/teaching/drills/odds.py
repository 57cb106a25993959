"""Drills on combat strengths, and the column that they give."""

from collections.abc import Iterator, Sequence
from typing import Any

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.words import figure, listed
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.series.charts import COLUMNS
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.odds import AGAINST_ANTI_TANK, OPEN_GROUND_BONUS, heading
from tutor.games.forgotten_war.rules.series.strength import ARTILLERY_DEFENCE
from tutor.games.forgotten_war.rules.series.terrain import combat_line, spelled
from tutor.games.forgotten_war.teaching.drills.sector import Sector, dated, depleted

_STEPS = "Any lost step halves a division's attack. Its defence is halved once half its steps are gone."


def battlefield(brief: Brief, *grounds: str, side: str = "") -> tuple[Sector, Hex, Hex]:
    """A target in one of these terrains, and a hex to attack it from."""
    sector = Sector(brief, 6, 5, side)
    target = sector.middle()
    sector.hills(2, (target,))
    sector.patch(sector.pick(grounds), target, 3)
    return sector, target, sector.pick(sector.around(target))


def assault(attackers: Sequence[Unit], target: Hex) -> tuple[dict[str, Any], str]:
    """The arguments of `attack`, and the attack in words."""
    words = f"{listed(ids(attackers))} {'attacks' if len(attackers) == 1 else 'attack'} {target}"
    return {"attackers": ids(attackers), "targets": (target,)}, words


def multipliers(position: Pos, target: Hex) -> str:
    rows = (position.board.terrain[target], *position.board.hexsides)
    chart = position.charts["terrain-combat"].rows
    cells = listed(f"{spelled(row)} {chart[row]['armor'].value} / {chart[row]['other'].value}" for row in rows)
    return f"Multipliers for Armor / Other: {cells}."


def line_extract(position: Pos, *lines: str) -> str:
    columns = {line: " ".join(heading(position, line, n) for n in range(len(COLUMNS))) for line in lines}
    return " ".join(f"{spelled(line).title()} line: {heads}." for line, heads in columns.items())


def _draft(sector: Sector, attackers: Sequence[Unit], target: Hex, asked: str) -> Draft:
    sector.bystanders(target)
    position, (arguments, words) = sector.position("combat"), assault(attackers, target)
    facts = f"{dated(position)}{words}, and both sides have combat supply.{depleted(sector.units.values())}"
    return position, arguments, f"{facts} {asked} {multipliers(position, target)}"


@maker(
    "attack",
    "attack",
    "no-anti-tank river-and-terrain losses-in-proportion",
    "The defender sets either the river or the hex against each stack, whichever leaves it weaker.",
    f"Armor's ×{OPEN_GROUND_BONUS} is only ×{figure(AGAINST_ANTI_TANK)} against tanks or a hedgehog.",
    _STEPS,
    tries=5,
)
def attack_strength(brief: Brief) -> Iterator[Draft]:
    grounds = ["open", "low-hills"] if brief.wants("no-anti-tank") else ["open", "low-hills", "rough"]
    sector, target, base = battlefield(brief, *grounds)
    side, attackers = sector.side, list[Unit]()
    if sector.needs("river-and-terrain", otherwise=0.15):
        sector.river("minor-river", base, target)
        attackers.append(sector.tanks(side, base))
    if sector.needs("no-anti-tank", otherwise=0.3):
        attackers.append(sector.tanks(side, sector.pick(sector.empty(sector.around(target)))))
        if sector.chance(0.6):
            sector.tanks(sector.foe, target)
        else:
            sector.hedgehog(target, 1)
    if sector.needs("losses-in-proportion", otherwise=0.3):
        attackers.append(sector.division(side, base, lost=1))
    else:
        attackers.append(sector.regiment(side, base))
    sector.regiment(sector.foe, target)
    yield _draft(sector, attackers, target, "The defender picks the best terrain. What is the attack strength?")


@maker(
    "attack",
    "defence",
    "brackets-count-in-defence one-loss-halves-defence losses-in-proportion guns-defend-with-barrage",
    f"Every combat unit in the hex defends, and artillery counts {ARTILLERY_DEFENCE}.",
    "A multiplier in brackets is ×1 for a defender.",
    _STEPS,
    tries=5,
)
def defence_strength(brief: Brief) -> Iterator[Draft]:
    sector, target, base = battlefield(brief, "open", "low-hills", "rough")
    foe = sector.foe
    if sector.needs("one-loss-halves-defence", "losses-in-proportion", otherwise=0.2):
        sector.division(foe, target, lost=1 if brief.wants("one-loss-halves-defence") else sector.number(1, 2))
    else:
        sector.regiment(foe, target)
    if sector.needs("brackets-count-in-defence", otherwise=0.2):
        sector.tanks(foe, target)
    if sector.needs("guns-defend-with-barrage", otherwise=0.2):
        sector.guns(foe, target)
    yield _draft(sector, [sector.division(sector.side, base)], target, "What is the defence strength?")


@maker(
    "attack",
    "column",
    "odds-round-down always-the-open-line",
    "Divide the larger strength by the smaller, and round to the nearest, halves up.",
    "Hills of any kind use the Close line. Take its last column that the odds reach.",
    tries=8,
)
def column(brief: Brief) -> Iterator[Draft]:
    grounds = ["hills", "low-hills"] if brief.wants("always-the-open-line") else ["hills", "low-hills", "open"]
    sector, target, base = battlefield(brief, *grounds)
    attackers = [sector.division(sector.side, base)]
    attackers += [sector.regiment(sector.side, sector.pick(sector.around(target))) for _ in range(sector.level - 1)]
    sector.regiment(sector.foe, target)
    position, (arguments, words) = sector.position("combat"), assault(attackers, target)
    ground = position.board.terrain[target]
    lines = line_extract(position, *dict.fromkeys(("open", "close", combat_line(position, ground))))
    asked = f"{words}, which is {spelled(ground)}, and both sides have combat supply."
    yield position, arguments, f"{asked} Which column is used, before surprise? {lines}"


TOPIC = Topic("odds", "Combat odds", (attack_strength, defence_strength, column))

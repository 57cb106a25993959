"""Drills on a barrage's strength, shifts and cost."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.engine.position import ids
from tutor.engine.words import listed, signed
from tutor.games.forgotten_war.model.counters import UN
from tutor.games.forgotten_war.model.series.charts import BARRAGE_COLUMNS
from tutor.games.forgotten_war.rules.series.barrage import (
    CROWDED_RE,
    HEDGEHOG_SHIFT,
    MOST_PER_FORMATION,
    SHELTER_SHIFT,
    SPARSE_RE,
    SPARSE_SHIFT,
    UNSPOTTED_SHIFT,
)
from tutor.games.forgotten_war.rules.series.terrain import spelled
from tutor.games.forgotten_war.teaching.drills.sector import Sector, depleted

_STRENGTH = "Add the guns' strengths. DG halves one, but being out of supply does not. Round the total, halves up."
_COSTS = ", ".join(f"{column} {tokens}T" for column, tokens in BARRAGE_COLUMNS.items())


def _shoot(brief: Brief) -> Draft:
    rok = brief.wants("anyone-spots-for-rok")
    sector = Sector(brief, side=UN if rok else "")
    side, foe, target = sector.side, sector.foe, sector.spot((5, 6), (2, 4))
    sector.hills(2, (target,))
    if sector.needs("terrain-gives-no-shelter", otherwise=0.3):
        sector.patch(sector.pick(("low-hills", "hills", "rough")), target, 3)
    pit = sector.pick(h for h in sector.ring(target, 3, 3) if sector.column(h) < sector.column(target))
    sector.dump(sector.pick(h for h in sector.around(pit) if h in sector.ring(target, 3, 4)))
    conditions: list[dict[str, object]] = []
    if sector.needs("dg-guns-fire-in-full", otherwise=0.15):
        conditions.append({"marker": "dg"})
    if sector.needs("unsupplied-guns-halved", otherwise=0.15):
        conditions.append({"oos": True})
    guns = [sector.guns(side, pit, nation="rok" if rok else None, **f) for f in conditions or [{}]]
    blind = not rok and sector.needs("no-spotter-needed", otherwise=0.1)
    away = 2 if blind else 1
    sector.regiment(side, sector.pick(sector.empty(sector.ring(target, away, away))))
    if big := sector.needs("division-counts-in-full", otherwise=0.3):
        sector.division(foe, target, steps=4)
    for _ in range(sector.number(0 if big else 1, 2)):
        sector.regiment(foe, target)
    dug = ""
    if sector.needs("hedgehog-shifts-by-level", otherwise=0.2):
        sector.hedgehog(target, level := sector.number(2, 3))
        dug = f" with a level {level} hedgehog"
    words = f"{listed(ids(guns))}{' (ROK)' if rok else ''} {'fires' if len(guns) == 1 else 'fire'} on {target}"
    words += f", which is {spelled(sector.terrain[target])}{dug}.{depleted(sector.units.values())}"
    return sector.position("combat"), {"units": ids(guns), "target": target}, words


@maker(
    "barrage",
    "shift",
    "no-spotter-needed anyone-spots-for-rok division-counts-in-full terrain-gives-no-shelter hedgehog-shifts-by-level",
    f"Up to {SPARSE_RE} RE is {signed(SPARSE_SHIFT)}, and up to {CROWDED_RE[0]} RE is 0. "
    f"Each RE or part beyond is +1, up to {signed(len(CROWDED_RE))}. One division counts {MOST_PER_FORMATION} at most.",
    f"Any terrain but open is {signed(SHELTER_SHIFT)}, any hedgehog {signed(HEDGEHOG_SHIFT)}, "
    f"and no spotter {signed(UNSPOTTED_SHIFT)}. ROK guns need a ROK spotter.",
    tries=3,
)
def shift(brief: Brief) -> Iterator[Draft]:
    position, arguments, words = _shoot(brief)
    yield position, arguments, f"{words} What is the total column shift? Count left as minus."


@maker(
    "barrage",
    "strength",
    "dg-guns-fire-in-full unsupplied-guns-halved",
    "Look at each gun's markers.",
    _STRENGTH,
    tries=3,
)
def strength(brief: Brief) -> Iterator[Draft]:
    position, arguments, words = _shoot(brief)
    yield position, arguments, f"{words} What is the barrage strength?"


@maker("barrage", "tokens", "pay-for-shifted-column", _STRENGTH, "Pay for that column, before any shift.", tries=3)
def cost(brief: Brief) -> Iterator[Draft]:
    position, arguments, words = _shoot(brief)
    yield position, arguments, f"{words} How many tokens does it cost? The columns and their costs: {_COSTS}."


TOPIC = Topic("barrage", "Barrage", (shift, strength, cost))

"""Drills on what a mode does to a unit, and on changing it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.engine.words import figure
from tutor.games.forgotten_war.model.counters import Mobility
from tutor.games.forgotten_war.model.figures import times
from tutor.games.forgotten_war.rules.series.strength import PACES
from tutor.games.forgotten_war.teaching.drills.sector import Sector

_MOBILITIES: tuple[Mobility, ...] = ("leg", "track", "truck")
_STATES: dict[str, tuple[dict[str, Any], str, str]] = {
    "reserve-moves-in-full": (
        {"marker": "reserve"},
        "movement",
        "It has just gone into Reserve, in its Movement Phase",
    ),
    "reaction-in-full": ({"released": True}, "reaction", "It is released from Reserve in the Reaction Phase"),
    "exploit-moves-in-full": (
        {"marker": "exploit"},
        "exploitation",
        "It has an Exploit marker in its Exploitation Phase",
    ),
    "strat-doubles-combat-side": ({"marker": "strat", "mode": "move"}, "movement", "It has just gone into Strat Mode"),
    "allowance-rounds-down": ({"marker": "dg"}, "movement", "It is DG in its Movement Phase"),
}
_TITLES = {"combat": "Combat Mode", "move": "Move Mode", "reserve": "Reserve", "strat": "Strat Mode"}


def _scene(brief: Brief) -> Sector:
    sector = Sector(brief, 6, 5)
    sector.hills(2)
    sector.way_across()
    return sector


@maker(
    "unit",
    "allowance",
    " ".join(_STATES),
    "Start from the MP on the side that is face up.",
    f"Reserve is {times(PACES['reserve'])}; DG, Exploit and reaction are a {times(PACES['dg'])}; "
    f"Strat is {times(PACES['strat'])}. Keep any fraction.",
    tries=6,
)
def allowance(brief: Brief) -> Iterator[Draft]:
    sector = _scene(brief)
    fields, phase, words = _STATES[brief.aim[0].name]
    fields = {"mode": sector.pick(("combat", "move"))} | fields
    unit = sector.mover(sector.pick(_MOBILITIES), hex_ := sector.middle(), **fields)
    sector.bystanders(hex_)
    sides = f"{unit.id} has {unit.combat_side_ma} MP on its Combat side and {unit.move_side_ma} on its Move side."
    showing = f", with its {unit.mode.title()} side up" if unit.marker != "strat" else ""
    position = sector.position(phase, sector.foe if phase == "reaction" else sector.side)
    yield position, {"unit": unit.id}, f"{sides} {words}{showing}. How many MP may it spend?"


@maker(
    "unit",
    "defence",
    "reserves-defend-in-full strat-still-fights",
    "Start from the strength on the side that is face up, and then apply its marker.",
    "Reserve and DG each halve a defence, and so does being out of supply. Strat Mode leaves none.",
    tries=2,
)
def defence(brief: Brief) -> Iterator[Draft]:
    sector, strat = _scene(brief), brief.aim[0].name == "strat-still-fights"
    hex_, mode = sector.middle(), "move" if strat or sector.chance(0.3) else "combat"
    hungry = not strat and sector.needs(otherwise=0.3)
    unit = sector.regiment(sector.side, hex_, marker="strat" if strat else "reserve", mode=mode, oos=hungry)
    sector.regiment(sector.foe, sector.pick(sector.around(hex_)))
    sector.bystanders(hex_)
    state = "in Strat Mode" if strat else "in Reserve"
    if hungry:
        state += " and marked Out of Supply"
    prompt = f"{unit.id} shows a strength of {figure(unit.face_strength)}, and is attacked while {state}."
    yield (
        sector.position("combat", sector.foe),
        {"unit": unit.id},
        f"{prompt} It has combat supply. What strength does it defend with?",
    )


@maker(
    "mode",
    "legal",
    "reserve-in-a-zone mode-changes-midway zone-freezes-mode dg-cannot-turn-over",
    "A unit picks its mode before it spends any MP.",
    "An enemy zone or a DG marker bars Reserve and Strat Mode, but not turning the counter over.",
    tries=4,
)
def changing(brief: Brief) -> Iterator[Draft]:
    sector, first = _scene(brief), brief.aim[0].name
    hex_, midway = sector.middle(), first == "mode-changes-midway"
    mode = "move" if midway else sector.pick(("combat", "move"))
    unit = sector.regiment(sector.side, hex_, mode=mode, marker="dg" if brief.wants("dg-cannot-turn-over") else None)
    if midway:
        unit = sector.change(unit, spent=Fraction(2), moved=True, start=sector.pick(sector.ring(hex_, 2, 2)))
    near = sector.needs("reserve-in-a-zone", "zone-freezes-mode", otherwise=0.2)
    sector.regiment(sector.foe, sector.pick(sector.around(hex_) if near else sector.ring(hex_, 2, 3)))
    if sector.needs(otherwise=0.3):
        sector.regiment(sector.side, hex_)
    sector.bystanders(hex_)
    other = "move" if mode == "combat" else "combat"
    wanted = sector.pick(("reserve", "strat")) if first == "reserve-in-a-zone" else other
    state = f"is in {_TITLES[mode]}, DG," if unit.marker else f"is in {_TITLES[mode]}"
    state += " and has spent 2 MP" if midway else " and has not moved"
    prompt = f"It is the {sector.side} Movement Phase. {unit.id} {state}. May it change to {_TITLES[wanted]} now?"
    yield sector.position("movement"), {"unit": unit.id, "mode": wanted}, prompt


TOPIC = Topic("modes", "Modes", (allowance, defence))
CHANGES = Topic("mode-changes", "Changing mode", (changing,))

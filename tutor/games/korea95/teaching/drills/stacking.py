"""Drills on the limits of a hex and of a holding box."""

from collections.abc import Iterator, Sequence

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.engine.grid import Hex
from tutor.engine.words import figure, listed, spelled
from tutor.games.korea95.model.counters import NORTH, SOUTH, Unit
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.rules.stacking import (
    BOX_DIVISIONS,
    BOX_UNITS,
    DIVISION_WEIGHT,
    NORTH_DIVISIONS,
    STACKING_LIMIT,
)
from tutor.games.korea95.teaching.drills.table import DIVISION, Table

_HEX = (
    "three-of-any-size south-stacks-two-divisions north-stacks-one-division helicopter-takes-room artillery-stacks-free"
)
_SIDES = {"north-stacks-one-division": NORTH, "south-stacks-two-divisions": SOUTH, "helicopter-takes-room": SOUTH}
_BRIGADES = {NORTH: ("tank", "mech", "arms", "commando"), SOUTH: ("tank", "mech", "commando", "para")}
_LIMITS = (
    f"The North stacks {spelled(NORTH_DIVISIONS)} divisions or {spelled(STACKING_LIMIT)} brigades. "
    f"The South stacks a division and a brigade, or {spelled(STACKING_LIMIT)} brigades."
)
_FREE = "Artillery counts like any brigade. One helicopter comes free."


def _kind(unit: Unit) -> str:
    if unit.is_helicopter:
        return "helicopter"
    return f"artillery {unit.size}" if unit.is_artillery else unit.size


def _listed(units: Sequence[Unit]) -> str:
    return listed(f"{unit.id} ({_kind(unit)})" for unit in units)


def _finished(table: Table, hex_: Hex) -> Pos:
    table.way_across()
    table.scenery()
    table.bystanders(table.ring(hex_, 0, 1))
    return table.position("movement")


def _stack(brief: Brief) -> tuple[Pos, Hex]:
    """Never the North's division and two brigades, which tables read both ways."""
    table = Table(brief, 6, 5, _SIDES.get(brief.aim[0].name, ""))
    side, hex_ = table.side, table.middle()
    shapes = [(2, 0), (2, 1), (1, 1), (0, 3), (0, 4), (3, 0) if side == NORTH else (1, 2)]
    divisions, small = table.pick(shapes)
    kinds = [DIVISION[side]] * divisions + table.random.sample(_BRIGADES[side], small)
    if small and table.needs("artillery-stacks-free", otherwise=0.2):
        kinds[-1] = "gun"
    if side == SOUTH and table.needs("helicopter-takes-room", otherwise=0.3):
        kinds.append(table.pick(("helicopter", "a/2")))
    for kind in table.random.sample(kinds, len(kinds)):
        table.put(side, kind, hex_)
    return _finished(table, hex_), hex_


@maker("stack", "legal", _HEX, _LIMITS, _FREE)
def is_it_legal(brief: Brief) -> Iterator[Draft]:
    position, hex_ = _stack(brief)
    yield (
        position,
        {"hex": hex_},
        f"May the {position.side} end its Movement Phase with {_listed(position.at(hex_))} in {hex_}?",
    )


@maker(
    "stack",
    "brigades",
    _HEX,
    _LIMITS,
    f"So a North division takes the room of {figure(DIVISION_WEIGHT[NORTH])} brigades, "
    f"and a South one of {figure(DIVISION_WEIGHT[SOUTH])}.",
    _FREE,
)
def how_full(brief: Brief) -> Iterator[Draft]:
    position, hex_ = _stack(brief)
    prompt = (
        f"A hex has room for {STACKING_LIMIT} brigades. "
        f"The room of how many do the {position.side}'s {_listed(position.at(hex_))} take up?"
    )
    yield position, {"hex": hex_}, prompt


@maker(
    "stack",
    "legal",
    "corps-shares-its-hex box-takes-any-five box-is-like-a-hex",
    f"A holding box takes {spelled(BOX_UNITS)} units, of which {spelled(BOX_DIVISIONS)} may be divisions.",
    "Nothing may share a corps' hex from outside its box.",
)
def corps_and_box(brief: Brief) -> Iterator[Draft]:
    table = Table(brief, 6, 5, NORTH)
    hex_, divisions = table.middle(), BOX_DIVISIONS + 1 if brief.aim[0].name == "box-takes-any-five" else BOX_DIVISIONS
    box = ["foot"] * divisions + table.random.choices(
        (*_BRIGADES[NORTH], "gun"), k=table.random.randint(1, BOX_UNITS - divisions)
    )
    corps = table.corps(hex_, box)
    words = f"{corps.id} holds {_listed([unit for unit in table.units.values() if unit.corps])}."
    if brief.aim[0].name == "corps-shares-its-hex":
        words += (
            f" {_listed([table.put(NORTH, table.pick(_BRIGADES[NORTH]), hex_)])} is in its hex, but not in its box."
        )
    yield _finished(table, hex_), {"hex": hex_}, f"{words} May the North end its Movement Phase so?"


TOPIC = Topic("stacking", "Stacking", (is_it_legal, how_full, corps_and_box))

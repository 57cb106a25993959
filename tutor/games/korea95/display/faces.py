"""The counters, in the colours of 2.2."""

from collections.abc import Iterator

from tutor.engine.look import Face
from tutor.games.korea95.model.counters import NORTH, Unit
from tutor.games.korea95.model.stacks import box_of
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.questions.description import conditions, describe, is_setting_up, set_up_code

COLOURS = {
    "north": ("#a81c1c", "#ffffff"),
    "rok": ("#1f4f96", "#ffffff"),
    "us-army": ("#8fb878", "#111111"),
    "us-marines": ("#24512f", "#ffffff"),
    "naval": ("#5c636b", "#ffffff"),
}
SIZE_MARKS = {"division": "XX", "brigade": "X", "regiment": "III"}
SYMBOLS = {"semi-motorized": "semi-motorized-infantry", "combined-arms": "armored-cavalry", "naval": "ship"}
SYMBOLS |= {"corps": "hq", "mechanized-corps": "mechanized", "armored-corps": "armor", "parachute-recon": "recon"}
SYMBOLS |= {"airborne-commando": "airborne", "marine-commando": "marine", "river-commando": "commando"}


def _colours(unit: Unit) -> tuple[str, str]:
    if unit.side == NORTH:
        return COLOURS["north"]
    return COLOURS["naval" if unit.is_naval else unit.service]


def _size_mark(unit: Unit) -> str:
    if unit.is_naval:
        return ""
    return "XXX" if unit.is_corps else SIZE_MARKS[unit.size]


def factors(unit: Unit) -> str:
    if unit.is_naval:
        return str(unit.cf)
    strength = f"({unit.cf})" if unit.is_artillery else str(unit.cf)
    movement = f"({unit.ma})" if unit.is_helicopter else str(unit.ma)
    return f"{strength}v{movement}" if unit.is_airmobile else f"{strength}-{movement}"


def _badges(position: Pos, unit: Unit) -> Iterator[str]:
    if unit.is_uw:
        yield "UW"
    if unit.is_corps:
        if box := box_of(position, unit):
            yield f"+{len(box)}"
    elif not unit.corps and any(other.is_corps for other in position.at(unit.hex)):
        yield "No corps"
    yield from conditions(unit)
    if is_setting_up(position, unit) and (code := set_up_code(unit)):
        yield code


def face(position: Pos, unit: Unit) -> Face:
    return Face(
        *_colours(unit),
        symbol=SYMBOLS.get(unit.type, unit.type),
        size=_size_mark(unit),
        label=unit.id,
        factors=factors(unit),
        raised=str(unit.range) if unit.is_naval else "",
        badges=tuple(_badges(position, unit)),
        reduced=unit.replacement,
        description=describe(position, unit),
    )

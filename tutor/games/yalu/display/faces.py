"""How a counter looks, and how it is described."""

from tutor.engine.look import Face
from tutor.engine.words import listed
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.movement import guerrilla_pace

COLOURS = {
    "US": ("#6f7f45", "#ffffff"),
    "marine": ("#24512f", "#ffffff"),
    "navy": ("#1f4f96", "#ffffff"),
    "UK": ("#c9ba8b", "#111111"),
    "ROK": ("#f2c94c", "#111111"),
    "allied": ("#a9cdea", "#111111"),
    "PVA": ("#a81c1c", "#ffe07a"),
    "NKPA": ("#6b3a2a", "#ffffff"),
}
SIZE_MARKS = {"battalion": "II", "regiment": "III", "brigade": "X", "division": "XX"}
SHIP_CLASSES = {"bb": "battleship", "ca": "cruiser", "dd": "destroyer squadron"}
SYMBOLS = {
    "airborne": "airborne-infantry",
    "mechanized": "mechanized-infantry",
    "tank": "armor",
    "conscript": "militia",
}
_VALUES = {"cf": "strength", "ma": "movement", "hex": "starting hex"}


def _colours(unit: Unit) -> tuple[str, str]:
    if unit.is_ship:
        return COLOURS["navy"]
    if (unit.nation, unit.type) == ("US", "marine"):
        return COLOURS["marine"]
    return COLOURS.get(unit.nation or "", COLOURS["allied"])


def _shows_size(unit: Unit) -> bool:
    """A file that gives no size means a division, which only regular troops can be."""
    return unit.size != "division" or unit.is_division


def _size_mark(unit: Unit) -> str:
    if unit.is_ship:
        return unit.type.upper()
    return SIZE_MARKS[unit.size] if _shows_size(unit) else ""


def _kind(unit: Unit) -> str:
    if unit.is_ship:
        return SHIP_CLASSES[unit.type]
    return f"{unit.type} {unit.size}" if _shows_size(unit) else unit.type


def _factors(unit: Unit, pace: int) -> str:
    if unit.is_guerrilla:
        return f"G-{pace}"
    if unit.is_ship:
        return f"({unit.cf})"
    return f"({unit.cf})-{pace}" if unit.is_support else f"{unit.cf}-{pace}"


def _badges(unit: Unit) -> tuple[str, ...]:
    marked = {
        "Neutralized": unit.neutralized and not unit.regrouping,
        "Regroup": unit.regrouping,
        "Isolated": unit.isolated,
        "Surprised": unit.surprised,
        "Bombard": unit.bombarded,
    }
    return tuple(badge for badge, on in marked.items() if on)


def _description(unit: Unit, pace: int) -> str:
    facts = []
    if not unit.is_guerrilla:
        facts.append(f"{'support' if unit.is_support else 'combat'} factor {unit.cf}")
    if not unit.is_ship:
        facts.append(f"movement {pace}")
    if unit.army:
        facts.append(f"army {unit.army}")
    words = f"{unit.id}, {unit.nation} {_kind(unit)} in {unit.hex}: {', '.join([*facts, *_badges(unit)])}"
    if unit.stand_in:
        words += f" (stand-in {listed(_VALUES[value] for value in unit.stand_in)})"
    return words


def face(position: Pos, unit: Unit) -> Face:
    pace = guerrilla_pace(position) if unit.is_guerrilla else unit.ma
    return Face(
        *_colours(unit),
        symbol="ship" if unit.is_ship else SYMBOLS.get(unit.type, unit.type),
        size=_size_mark(unit),
        label=f"{unit.id}/{unit.army}" if unit.army else unit.id,
        factors=_factors(unit, pace),
        badges=_badges(unit),
        description=_description(unit, pace),
    )

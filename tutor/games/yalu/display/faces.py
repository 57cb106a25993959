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


def face(position: Pos, unit: Unit) -> Face:
    marked = {
        "Neutralized": unit.neutralized and not unit.regrouping,
        "Regroup": unit.regrouping,
        "Isolated": unit.isolated,
        "Surprised": unit.surprised,
        "Bombard": unit.bombarded,
    }
    badges = tuple(badge for badge, on in marked.items() if on)
    sized = unit.size != "division" or unit.is_division
    kind = SHIP_CLASSES.get(unit.type) or f"{unit.type} {unit.size}" if sized or unit.is_ship else unit.type
    facts = [f"{'support' if unit.is_support else 'combat'} factor {unit.cf}"] * (not unit.is_guerrilla)
    pace = guerrilla_pace(position) if unit.is_guerrilla else unit.ma
    facts += [f"movement {pace}"] * (not unit.is_ship) + [f"army {unit.army}"] * bool(unit.army) + list(badges)
    colour = "navy" if unit.is_ship else "marine" if (unit.nation, unit.type) == ("US", "marine") else unit.nation
    factor = "G" if unit.is_guerrilla else f"({unit.cf})" if unit.is_support else str(unit.cf)
    return Face(
        *COLOURS.get(colour or "", COLOURS["allied"]),
        symbol="ship" if unit.is_ship else SYMBOLS.get(unit.type, unit.type),
        size=unit.type.upper() if unit.is_ship else SIZE_MARKS[unit.size] * sized,
        label=f"{unit.id}/{unit.army}" if unit.army else unit.id,
        factors=factor if unit.is_ship else f"{factor}-{pace}",
        badges=badges,
        description=f"{unit.id}, {unit.nation} {kind} in {unit.hex}: {', '.join(facts)}"
        + f" (stand-in {listed(_VALUES[value] for value in unit.stand_in)})" * bool(unit.stand_in),
    )

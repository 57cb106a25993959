"""What a scenario file may ask about a counter, a hex and the state of play."""

from typing import Literal

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.question import Answer, QuestionKind
from tutor.engine.ruling import Reason
from tutor.engine.sketches import hex_sketch
from tutor.engine.words import counted, listed
from tutor.games.korea95.model.counters import NORTH, SOUTH
from tutor.games.korea95.model.phases import PHASES, phases_of
from tutor.games.korea95.model.stacks import troops
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import KM_PER_HEX, country, named, towns
from tutor.games.korea95.questions.description import describe
from tutor.games.korea95.questions.marks import victory_marks
from tutor.games.korea95.rules.control import controller
from tutor.games.korea95.rules.militia import militia
from tutor.games.korea95.rules.victory import LEVELS, standing
from tutor.kit.questions import victory_question


def ask_unit(position: Pos, unit: str) -> Answer:
    """It need not be on the map."""
    name = unit.strip().casefold()
    if found := next((u for u in position.units.values() if u.id.casefold() == name), None):
        values = {"where": "map", "hex": found.hex, "cf": found.cf, "ma": found.ma, "uw": found.is_uw}
        values |= {"airmobile": found.is_airmobile, "in-corps": bool(found.corps), "turn": None}
        return Answer(values, (Reason("2.2", f"{describe(position, found)}.", units=(found.id,)),))
    if due := next((a for a in position.state.waiting if a.unit.id.casefold() == name), None):
        where = "at-sea" if due.is_at_sea else "track"
        when = f"from turn {due.turn}" if due.turn else "after a roll"
        text = f"{due.unit.id} is off the map, and may come on {when}."
        return Answer({"where": where, "turn": due.turn, "cf": due.unit.cf}, (Reason("16", text),))
    return Answer({"where": "gone"}, (Reason("2.2", f"{unit} is not in play."),))


def ask_hex(position: Pos, hex: Hex) -> Answer:
    owner, place = towns(position).get(hex), position.board.place
    value = militia(position, hex, owner) if owner else 0
    terrain = position.board.terrain[hex]
    standing_there = [side for side in (SOUTH, NORTH) if troops(position, hex, side)]
    reasons = [Reason("2.1", f"{named(position, hex)} is {terrain} terrain.", (hex,))]
    if owner:
        reasons.append(Reason("2.11", f"It is a {owner} town, and towns have militia of their own."))
        reasons.append(Reason("13", f"Its militia is worth {value}." if value else "Its militia is gone for now."))
    control = next(iter(standing_there), None)
    if owner or hex in place("port") | place("air-base"):
        control = controller(position, hex)
        reasons.append(Reason("11.1" if hex in place("port") else "10", f"The {control} controls it."))
    values = {"terrain": terrain, "militia": value, "control": control, "country": country(position, hex)}
    return Answer(
        values | {"units": len(position.at(hex)), "neighbours": sorted(position.board.neighbours[hex])},
        tuple(reasons),
    )


def ask_phase(position: Pos) -> Answer:
    text = (
        f"It is the {PHASES[position.phase].title} Phase of the {position.side} player turn, on turn {position.turn}."
    )
    order = listed([phase.title for phase in phases_of(position)])
    reasons = Reason("3", text), Reason("3", f"The phases run {order}.")
    return Answer({"turn": position.turn, "side": position.side, "phase": position.phase}, reasons)


def ask_distance(position: Pos, from_: Hex, to: Hex) -> Answer:
    hexes = position.board.distance(from_, to)
    text = f"{to} is {counted(hexes, 'hex')} from {from_}: about {KM_PER_HEX * hexes} km."
    return Answer({"hexes": hexes}, (Reason("2.3", text, (from_, to)),))


_UNIT = {"where": Literal["map", "track", "at-sea", "gone"], "hex": Hex, "cf": int, "ma": int, "turn": int}


_HEX = {"terrain": str, "militia": int, "control": Side, "country": Side, "units": int, "neighbours": frozenset[Hex]}


POSITION_QUESTIONS = {
    "unit": QuestionKind(ask_unit, {**_UNIT, "uw": bool, "airmobile": bool, "in-corps": bool}),
    "hex": QuestionKind(ask_hex, _HEX, hex_sketch),
    "phase": QuestionKind(ask_phase, {"turn": int, "side": Side, "phase": str}, choices={"phase": tuple(PHASES)}),
    "distance": QuestionKind(ask_distance, {"hexes": int}),
    "victory": victory_question(standing, victory_marks, level=LEVELS),
}

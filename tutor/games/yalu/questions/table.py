"""Questions about what is on the table: a counter, a hex or the tracks."""

from collections.abc import Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import UnitId
from tutor.engine.question import Answer
from tutor.engine.ruling import Reason
from tutor.engine.words import counted, listed
from tutor.games.yalu.model.control import controller
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.dates import date
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.attack_supply import asp_left
from tutor.games.yalu.rules.movement import allowance
from tutor.games.yalu.rules.strengths import own_strength
from tutor.games.yalu.rules.weather import air_left


def _markers_in_words(unit: Unit, markers: Sequence[str]) -> Reason:
    if not markers:
        return Reason("14.1", f"{unit.id} is in {unit.hex}, and bears no marker.", units=(unit.id,))
    rule = {"neutralized": "14.2", "isolated": "5.1.3", "surprised": "19.1.5"}.get(markers[0], "14.1")
    return Reason(rule, f"{unit.id} is in {unit.hex}, and is {listed(markers)}.", units=(unit.id,))


def ask_unit(position: Pos, unit: UnitId) -> Answer:
    """The unit may have left the map since the file was read."""
    if (found := position.units.get(unit)) is None:
        return Answer({"on-map": False}, (Reason("10.3.2", f"{unit} is not on the map."),))
    strength, points = own_strength(position, found), allowance(position, found)
    markers = {key: getattr(found, key) for key in ("neutralized", "isolated", "regrouping", "surprised")}
    values = {"on-map": True, "hex": found.hex, "cf": strength.value, "allowance": points.value, **markers}
    where = _markers_in_words(found, [key for key in markers if markers[key]])
    isolation = strength.reasons if found.isolated else ()
    return Answer(values, (where, *isolation, *points.reasons))


def ask_hex(position: Pos, hex: Hex) -> Answer:
    side, terrain, around = controller(position, hex), position.board.terrain[hex], position.board.neighbours[hex]
    values = {"control": side, "units": len(position.at(hex)), "terrain": terrain, "neighbours": frozenset(around)}
    owner = f"the {side} side" if side else "nobody"
    return Answer(values, (Reason("2.6", f"{hex} is {terrain}, and {owner} controls it.", (hex,)),))


def ask_tracks(position: Pos) -> Answer:
    state = position.state
    values = {
        "date": date(position),
        "asp": asp_left(position),
        "air": air_left(position),
        "conscripts": state.conscripts,
    }
    text = f"In {date(position)} the Communists have {asp_left(position)} ASP, and the UN {counted(air_left(position), 'air unit')}."
    return Answer({**values, "dead": len(state.dead)}, (Reason("11.1", text),))

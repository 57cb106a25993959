"""Questions about what is on the table: a counter, a hex or the tracks."""

from tutor.engine.grid import Hex
from tutor.engine.position import UnitId
from tutor.engine.question import Answer
from tutor.engine.ruling import Reason
from tutor.engine.words import counted, listed
from tutor.games.yalu.model.control import controller
from tutor.games.yalu.model.dates import date
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.attack_supply import asp_left
from tutor.games.yalu.rules.movement import allowance
from tutor.games.yalu.rules.strengths import own_strength
from tutor.games.yalu.rules.weather import air_left


def ask_unit(position: Pos, unit: UnitId) -> Answer:
    """The unit may have left the map since the file was read."""
    if (found := position.units.get(unit)) is None:
        return Answer({"on-map": False}, (Reason("10.3.2", f"{unit} is not on the map."),))
    strength, points = own_strength(position, found), allowance(position, found)
    marks = {key: getattr(found, key) for key in ("neutralized", "isolated", "regrouping", "surprised")}
    values = {"on-map": True, "hex": found.hex, "cf": strength.value, "allowance": points.value, **marks}
    state = f"is {listed(on)}" if (on := [key for key in marks if marks[key]]) else "bears no marker"
    rule = {"neutralized": "14.2", "isolated": "5.1.3", "surprised": "19.1.5"}.get(on[0] if on else "", "14.1")
    where = Reason(rule, f"{unit} is in {found.hex}, and {state}.", units=(unit,))
    changed = strength.reasons if strength.reasons[1:] else ()
    return Answer(values, (where, *changed, *points.reasons))


def ask_hex(position: Pos, hex: Hex) -> Answer:
    side, board = controller(position, hex), position.board
    values = {
        "control": side,
        "units": len(position.at(hex)),
        "terrain": board.terrain[hex],
        "neighbours": frozenset(board.neighbours[hex]),
    }
    return Answer(
        values,
        (
            Reason(
                "2.6",
                f"{hex} is {board.terrain[hex]}, and {f'the {side} side' if side else 'nobody'} controls it.",
                (hex,),
            ),
        ),
    )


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

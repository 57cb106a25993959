"""Section 17: PVA conscripts."""

from itertools import count

from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import counted
from tutor.games.yalu.model.control import communists_hold
from tutor.games.yalu.model.counters import COMMUNIST, Unit, names
from tutor.games.yalu.model.dates import month
from tutor.games.yalu.model.editions import classic_doubt, deluxe_doubt
from tutor.games.yalu.model.state import Pos, forces, troops
from tutor.games.yalu.model.words import in_words
from tutor.games.yalu.rules.fire import Fire

COUNTER_MIX, STRENGTH = 10, 2
"""Stand-ins."""
_ROOM = {"pyongyang": 4, "hungnam": 1, "wonsan": 1}
"""How many more conscripts each city allows on the map."""
_ROOM_WITH_NO_CITY = 1
_FIELDED_A_TURN = {"nov": 0, "dec": 1, "jan": 1, "feb": 2, "mar": 2, "apr": 3, "may": 3}
PYONGYANG_DRAFT, PYONGYANG_LIMIT = 2, 6
"""The figures of 6.1.1.3. They are those of the Classic game, and section 17 contradicts them."""


def fielded(position: Pos) -> list[Unit]:
    return [unit for unit in position.units.values() if unit.is_conscript]


def recruit(position: Pos, hex_: Hex) -> Unit:
    id_ = next(f"C{n}" for n in count(1) if f"C{n}" not in position.units)
    return Unit(id=id_, side=COMMUNIST, nation="PVA", type="conscript", hex=hex_, cf=STRENGTH, stand_in=("cf", "ma"))


def spare_counters(position: Pos) -> int:
    return max(COUNTER_MIX - len(fielded(position)) - position.state.conscripts, 0)


@part
def levy(position: Pos) -> Ruling[int]:
    number = sum(communists_hold(position, city) for city in _ROOM)
    reasons = [Reason("17.2", f"One conscript is drafted for each of Pyongyang, Hungnam and Wonsan held: {number}.")]
    if communists_hold(position, "pyongyang"):
        two = in_words(PYONGYANG_DRAFT, "conscript")
        text = f"The {two} for Pyongyang belong to the Classic game; section 17 applies here."
        reasons.append(Reason("6.1.1.3", text, caveat="our reading"))
    return Ruling(number, tuple(reasons))


@part
def ceiling(position: Pos) -> Ruling[int]:
    most = _ROOM_WITH_NO_CITY + sum(room for city, room in _ROOM.items() if communists_hold(position, city))
    return Ruling(most, (Reason("17.3", f"The cities held allow {counted(most, 'conscript')} on the map."),))


@part
def intake(position: Pos) -> Ruling[int]:
    """How many may be fielded in one turn."""
    most = _FIELDED_A_TURN[month(position)]
    return Ruling(
        most, (Reason("17.3", f"In {month(position).title()}, {counted(most, 'conscript')} may be fielded a turn."),)
    )


def to_field(position: Pos) -> int:
    return max(
        min(position.state.conscripts, intake(position).value, ceiling(position).value - len(fielded(position))), 0
    )


def hosts(position: Pos) -> frozenset[Hex]:
    return frozenset(u.hex for u in forces(position, COMMUNIST) if not (u.is_conscript or u.isolated or u.neutralized))


@part
def strays(position: Pos) -> list[Unit]:
    return [u for u in fielded(position) if all(mate.is_conscript for mate in troops(position, u.hex, COMMUNIST))]


def judge_removal(position: Pos, unit: Unit) -> list[Reason]:
    text = "The UN chooses which conscripts leave."
    return [Reason("17.4", text, fault=not unit.is_conscript, caveat=classic_doubt(position))]


@part
def used_up(position: Pos, fire: Fire) -> Ruling[list[Unit]]:
    """The conscripts whose one shot this was."""
    used = [unit for unit in fire.firers if unit.is_conscript]
    text = f"Conscripts fire only once, and then leave the map: {names(used)}."
    reason = Reason("17.6", text, caveat=deluxe_doubt(position) if fire.kind == "bug-out" else "")
    return Ruling(used, (reason,) if used else ())

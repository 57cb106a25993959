"""Section 17: PVA conscripts."""

from itertools import count

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Offer, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.engine.words import counted
from tutor.games.yalu.components import COMMUNIST, UN, Pos, Unit, forces, names, troops
from tutor.games.yalu.dates import month
from tutor.games.yalu.geography import communists_hold
from tutor.games.yalu.menu import told

COUNTER_MIX, STRENGTH = 10, 2
"""Stand-ins."""
_ROOM = {"pyongyang": 4, "hungnam": 1, "wonsan": 1}


def fielded(position: Pos) -> list[Unit]:
    return [unit for unit in position.units.values() if unit.is_conscript]


def recruit(position: Pos, hex_: Hex) -> Unit:
    id_ = next(id_ for n in count(1) if (id_ := f"C{n}") not in position.units)
    return Unit(id=id_, side=COMMUNIST, nation="PVA", type="conscript", hex=hex_, cf=STRENGTH, stand_in=("cf", "ma"))


@part
def levy(position: Pos) -> Ruling[int]:
    number = sum(communists_hold(position, city) for city in _ROOM)
    text = f"One conscript is drafted for each of Pyongyang, Hungnam and Wonsan held: {number}."
    other = "The two conscripts for Pyongyang belong to the Classic game; section 17 applies here."
    misprint = [Reason("6.1.1.3", other, caveat="our reading")] * communists_hold(position, "pyongyang")
    return Ruling(number, (Reason("17.2", text), *misprint))


def draft(position: Pos) -> Steps[Pos]:
    called, spare = levy(position), max(COUNTER_MIX - len(fielded(position)) - position.state.conscripts, 0)
    short = Reason(
        "17.1", f"Only {counted(spare, 'conscript counter')} of {COUNTER_MIX} can be spared.", caveat="stand-in"
    )
    position = position.with_state(conscripts=position.state.conscripts + min(called.value, spare))
    return (yield from told(position, *called.reasons * bool(called.value), *[short] * (called.value > spare)))


@part
def ceiling(position: Pos) -> Ruling[int]:
    most = 1 + sum(room for city, room in _ROOM.items() if communists_hold(position, city))
    return Ruling(most, (Reason("17.3", f"The cities held allow {counted(most, 'conscript')} on the map."),))


@part
def intake(position: Pos) -> Ruling[int]:
    """How many may be fielded in one turn."""
    most = {"nov": 0, "dec": 1, "jan": 1, "feb": 2, "mar": 2}.get(month(position), 3)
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


def remove_strays(position: Pos) -> Steps[Pos]:
    if gone := strays(position):
        text = f"Left without a regular unit, and so off the map: {names(gone)}."
        return (yield from told(position.without(ids(gone)), Reason("17.5", text)))
    return position


def remove_excess(position: Pos) -> Steps[Pos]:
    while len(present := ids(fielded(position))) > ceiling(position).value:
        prompt = "There are more conscripts than the Communists' cities allow. Pick one to remove."
        pick = yield Choice(position, UN, prompt, (_removal(present),), "17.4")
        position = position.without(pick.units)
    return position


def _removal(present: tuple[str, ...]) -> Offer:
    def check(pick: Pick) -> Ruling[bool]:
        return verdict([Reason("17.4", "The UN chooses which conscripts leave.", fault=pick.units[0] not in present)])

    return Offer(
        verb="remove",
        label="Remove",
        group="one",
        units=present,
        check=check,
        candidates=lambda: (Pick("remove", (id_,)) for id_ in present),
    )

"""Section 8: stacking."""

from collections.abc import Container, Iterable
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Choice, Offer, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import counted, listed
from tutor.games.inchon.components import Pos, Unit

LIMIT = 3


@part
def stacking_weight(position: Pos, unit: Unit) -> Fraction:
    """In battalions."""
    return Fraction(1, 3) if unit.size in ("company", "battery") else Fraction(1)


def battalions(position: Pos, units: Iterable[Unit]) -> Fraction:
    return sum((stacking_weight(position, unit) for unit in units if not unit.is_ship), Fraction(0))


@part
def limit_for_troops(position: Pos, hex_: Hex, side: Side) -> int:
    """In battalions, whatever ships are there (8.2)."""
    return LIMIT


@part
def judge_stack(position: Pos, hex_: Hex) -> Ruling[bool]:
    ground = [unit for unit in position.at(hex_) if not unit.is_ship]
    ships = ids(unit for unit in position.at(hex_) if unit.is_ship)
    reasons = []
    if ground or not ships:
        weight = battalions(position, ground)
        text = f"{hex_} holds {counted(weight, 'battalion')}; the limit is {LIMIT}."
        reasons.append(Reason("8.1A", text, (hex_,), ids(ground), fault=weight > LIMIT))
    if small := ids(unit for unit in ground if stacking_weight(position, unit) < 1):
        reasons.append(Reason("8.1A", f"A company counts a third of a battalion: {listed(small)}.", units=small))
    for unit in ground:
        if unit.size == "regiment":
            named = unit.type in ("air-force", "railroad")
            text = f"{unit.id} is a regiment on one counter, and counts as one battalion."
            reasons.append(Reason("8.1B", text, units=(unit.id,), caveat="" if named else "our reading"))
    if ships:
        text = f"{hex_} holds {counted(len(ships), 'ship')}; the limit is {LIMIT}, counted apart from ground units."
        reasons.append(Reason("8.2", text, (hex_,), ships, fault=len(ships) > LIMIT))
    return verdict(reasons)


def has_room(position: Pos, hex_: Hex, arriving: Iterable[str]) -> bool:
    return judge_stack(position.updating(arriving, hex=hex_), hex_).value


@part
def overstacked(position: Pos) -> list[Hex]:
    crowded = (h for h, stack in position.stacks.items() if len(stack) > 1)
    return sorted(h for h in crowded if not judge_stack(position, h).value)


def remarks(position: Pos, hex_: Hex, arriving: Iterable[str]) -> list[Reason]:
    """A warning for a move that overstacks a hex, which is allowed until the phase ends."""
    if has_room(position, hex_, arriving):
        return []
    text = f"{hex_} is now over the stacking limit. That is allowed for now, but costs units if the phase ends so."
    return [Reason("9.2", text, (hex_,))]


def enforce(position: Pos, among: Container[Hex] | None = None) -> Steps[Pos]:
    """The owner of each overstacked hex eliminates units until it is legal (8.3B)."""
    while crowded := [h for h in overstacked(position) if among is None or h in among]:
        pick = yield _cull(position, crowded[0])
        position = position.without(pick.units)
    return position


def _cull(position: Pos, hex_: Hex) -> Choice:
    too_many = judge_stack(position, hex_).faults[0]

    def check(pick: Pick) -> Ruling[bool]:
        if pick.units[0] not in too_many.units:
            return verdict([fault("8.3B", f"The unit has to come from the crowd in {hex_}.", [hex_], too_many.units)])
        return verdict([Reason("8.3B", f"{pick.units[0]} is eliminated for overstacking.", (hex_,))])

    offer = Offer(
        verb="eliminate",
        label="Eliminate",
        how="Pick the counter to give up.",
        group="one",
        units=too_many.units,
        check=check,
        candidates=lambda: (Pick("eliminate", (id_,)) for id_ in too_many.units),
    )
    side = position.units[too_many.units[0]].side
    prompt = f"Stacking is checked now. {too_many.text} A whole unit must go."
    return Choice(position, side, prompt, (offer,), "8.3A", Marks(tints=((hex_, "fault"),)))

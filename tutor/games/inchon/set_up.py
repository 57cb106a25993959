"""Rules 3.1-3.3: setting up. Counters start where they usually go, and each side shifts those it wants elsewhere."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.engine.deeds import Deed, carry_out
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import counted, listed
from tutor.games.inchon import stacking
from tutor.games.inchon.components import NKPA, UN, Area, Pos, Unit, held_by
from tutor.games.inchon.improved_positions import BUILT, out_of_markers
from tutor.games.inchon.landmarks import hexes_from, north_of_han, titled
from tutor.games.inchon.placing import misplaced
from tutor.games.inchon.schedule import button, hex_offer, placed, units_of, waiting

# For each area: the place that it is measured from, the most hexes away, and the words for it.
_AREAS: dict[Area, tuple[str, int, str]] = {
    "inchon": ("inchon", 1, "within one hex of Inchon"),
    "kimpo": ("kimpo-airfield", 1, "within one hex of Kimpo Airfield"),
    "seoul": ("seoul", 0, "in an urban hex of Seoul north of the Han"),
    "suwon": ("suwon", 0, "in Suwon"),
}


class Works(NamedTuple):
    """The improved positions that the NKPA may start with."""

    number: int
    rule: str


@part
def area_of(position: Pos, unit: Unit) -> tuple[Area | None, str]:
    """Where a unit sets up, and by which rule."""
    if unit.is_ship:
        return "sea", "3.3B" if unit.type == "lsmr" else "3.3A"
    return unit.area, "3.2C"


@part
def least_inland(position: Pos) -> int:
    """Hexes from Inchon, for the 42nd."""
    return 4


@part
def starting_works(position: Pos) -> Works:
    return Works(0, "3.2B")


@part
def deployed(position: Pos) -> Ruling[Pos]:
    """What a variant changes before anyone sets up. Doing it twice changes nothing more."""
    return Ruling(position)


@part
def set_up_extras(position: Pos) -> tuple[Deed, ...]:
    return ()


@part
def unfinished(position: Pos) -> tuple[Reason, ...]:
    """What the side must still do before its set-up can end."""
    return tuple(why for h in stacking.overstacked(position) for why in stacking.judge_stack(position, h).faults)


@part
def usual_works(position: Pos) -> Pos:
    """Puts out the NKPA's markers where they usually go: the positions nearest the beaches first."""
    for hex_ in sorted(held_by(position, NKPA), key=lambda h: (hexes_from(position, h, "inchon"), h)):
        if hex_ not in position.marked(BUILT) and verdict(_judge_work(position, hex_)).value:
            position = position.with_markers(BUILT, [*position.marked(BUILT), hex_])
    return position


@part
def shuffled(usual: Pos, chosen: Pos) -> Steps[Pos]:
    """The usual set-up, with anything secret in it left to chance. `chosen` is what the player had placed."""
    yield from ()
    return usual


@part
def works_required(position: Pos) -> frozenset[Hex]:
    """Hexes that start with an improved position whatever the NKPA chooses."""
    return frozenset()


@part
def judge_area(position: Pos, unit: Unit, hex_: Hex) -> Ruling[bool]:
    """May the unit start in this hex, stacking apart?"""
    (area, rule), me, board = area_of(position, unit), (unit.id,), position.board
    wrong = misplaced(position, unit, hex_)
    if area is None:
        return verdict([fault("3.2D", f"{unit.id} is not one of the units that set up.", units=me)])
    if area == "sea":
        inside, words = not wrong, "in deep or shallow sea" if unit.type == "lsmr" else "in deep sea"
    elif area == "inland":
        least = least_inland(position)
        inside, words = hexes_from(position, hex_, "inchon") >= least, f"at least {least} hexes from Inchon"
    else:
        place, most, words = _AREAS[area]
        inside = hexes_from(position, hex_, place) <= most
        inside &= area != "seoul" or not board.place("capitol") or hex_ in north_of_han(position)
    if inside and not wrong:
        return verdict([Reason(rule, f"{unit.id} sets up in {titled(position, hex_)}, {words}.", (hex_,), me)])
    reasons = [fault(rule, f"{unit.id} must start {words}, and {hex_} is not.", [hex_], me)] * (not inside)
    if area == "seoul" and not inside and board.terrain[hex_] == "urban" and hexes_from(position, hex_, "seoul") == 1:
        reasons.append(fault("2.2", f"{titled(position, hex_)} is a town, but no part of Seoul.", [hex_]))
    return verdict([*reasons, *([wrong] if wrong else [])])


def set_up_hexes(position: Pos, unit: Unit) -> frozenset[Hex]:
    key = ("set-up", unit.type, area_of(position, unit))
    if key not in position.tables:
        bare = position.but(units={})
        position.tables[key] = frozenset(h for h in bare.board.terrain if judge_area(bare, unit, h).value)
    hexes: frozenset[Hex] = position.tables[key]
    return hexes


@part
def judge_placing(position: Pos, units: Sequence[Unit], hex_: Hex) -> Ruling[bool]:
    ruling = verdict(reason for unit in units for reason in judge_area(position, unit, hex_).reasons)
    crowd = stacking.judge_stack(position.updating(ids(units), hex=hex_), hex_).faults
    return verdict(crowd) if ruling.value and crowd else ruling


def _place_offer(position: Pos) -> Offer:
    side = position.side
    own = [unit for unit in position.of(side) if area_of(position, unit)[0]]

    def check(pick: Pick) -> Ruling[bool]:
        if theirs := ids(unit for unit in position.named(pick.units) if unit.side != side):
            text = f"The {side} sets up only its own units, which leaves out {listed(theirs)}."
            return verdict([fault("3.1B" if side == UN else "3.1C", text, units=theirs)])
        return judge_placing(position, position.named(pick.units), pick.hexes[-1])

    def guide(pick: Pick) -> Marks:
        areas = [set_up_hexes(position, unit) for unit in position.named(pick.units) if unit in own]
        return Marks(tuple((h, "reach") for h in sorted(frozenset.intersection(*areas)))) if areas else Marks()

    return Offer(
        verb="place",
        label="Place",
        how="Click a counter, then the hex that it is to start in.",
        group="stack",
        units=ids(own),
        shape="path",
        route=lambda _, to: (to,),
        check=check,
        guide=guide,
        candidates=lambda: (
            Pick("place", (unit.id,), (h,)) for unit in own for h in sorted(set_up_hexes(position, unit) - {unit.hex})
        ),
    )


def _judge_work(position: Pos, hex_: Hex) -> Iterable[Reason]:
    (count, rule), required = starting_works(position), works_required(position)
    if hex_ in required:
        yield fault("17.8A", f"The units in {hex_} start dug in, on top of the {count} positions to place.", [hex_])
    elif hex_ in position.marked(BUILT):
        yield Reason(rule, f"The improved position in {hex_} is taken back.", (hex_,))
    elif hex_ not in held_by(position, NKPA):
        yield fault(rule, f"An improved position needs NKPA troops in its hex, and {hex_} has none.", [hex_])
    elif len(set(position.marked(BUILT)) - required) >= count:
        yield fault(rule, f"The NKPA starts with {counted(count, 'improved position')} to place. Take one back first.")
    else:
        yield from out_of_markers(position, NKPA)
        yield Reason(rule, f"{hex_} starts with an improved position.", (hex_,))


def _works_in_order(position: Pos, before: Pos) -> Pos:
    """Markers go with the units that must have them, and never stay in an empty hex."""
    chosen = (set(position.marked(BUILT)) - works_required(before)) & held_by(position, NKPA)
    return position.with_markers(BUILT, chosen | works_required(position))


def _usual_set_up(position: Pos) -> Pos:
    """Units that a variant has freed, and that the player has not placed, line the road from the beaches."""
    roads = position.board.links("road")
    front = sorted(roads, key=lambda h: (hexes_from(position, h, "inchon"), hexes_from(position, h, "capitol"), h))
    for unit in position.of(NKPA):
        if not unit.checked and unit.area and area_of(position, unit)[0] != unit.area:
            ahead = (
                h for h in front if h in set_up_hexes(position, unit) and stacking.has_room(position, h, [unit.id])
            )
            position = position.updating([unit.id], hex=next(ahead, unit.hex))
    return usual_works(_works_in_order(_made_to_fit(position), position))


def _made_to_fit(position: Pos) -> Pos:
    """On an owner's map or reading, a usual hex may be outside the unit's area, or too full."""

    def fits(unit: Unit, hex_: Hex) -> bool:
        return judge_area(position, unit, hex_).value and stacking.has_room(position, hex_, [unit.id])

    for unit in reversed(position.of(NKPA)):
        if unit.area and not unit.checked and not fits(unit, unit.hex):
            near = sorted(set_up_hexes(position, unit), key=lambda h: (position.board.distance(unit.hex, h), h))
            roomy = (h for h in near if fits(unit, h))
            position = position.updating([unit.id], hex=next(roomy, unit.hex))
    return position


def _opening(position: Pos) -> Ruling[Pos]:
    if position.side == UN:
        ships = units_of(waiting(position, "set-up"))
        text = "The NKPA is in place, so now the UN's ships take their stations."
        return Ruling(placed(position, ships), (Reason("3.3A", text),)) if ships else Ruling(position)
    changed = deployed(position)
    return Ruling(_works_in_order(changed.value, changed.value), changed.reasons)


def set_up_once(position: Pos) -> Steps[tuple[Pos, bool]]:
    """One change to a side's set-up. Also says whether the side has finished."""
    opening, side = _opening(position), position.side
    position = opening.value
    if opening.reasons:
        yield Note(position, opening.reasons)
    rule, extras, works = "3.3" if side == UN else "3.2A", set_up_extras(position), starting_works(position)
    offers = [_place_offer(position), *(extra.offer for extra in extras)]
    if side == NKPA and works.number:
        held = sorted(held_by(position, NKPA) - works_required(position))
        offers.append(hex_offer("fortify", "Place or lift a position", held, lambda h: _judge_work(position, h)))
    usual = _usual_set_up(position) if side == NKPA else position
    ready = [Reason(rule, f"The {side} has set up.")]
    if side == NKPA:
        ready += [Reason("3.2B", "No unit starts in an improved position.")] * (not works.number)
        ready.append(Reason("3.2D", "All other NKPA units are reinforcements."))
    offers.append(button("default", "Take the usual set-up for the rest", *(unfinished(usual) or ready)))
    if side == NKPA and (works.number or extras):
        offers.append(button("done", "Keep it exactly as it stands", *(unfinished(position) or ready)))
    else:
        offers.append(button("done", "End set-up", *(unfinished(position) or ready)))
    prompt = "Your counters stand where they usually start. Move any of them within its set-up area."
    pick = yield Choice(position, side, prompt, tuple(offers), rule)
    match pick.verb:
        case "default" if side == NKPA:
            return (yield from shuffled(usual, position)), True
        case "default" | "done":
            return position, True
        case "place":
            moved = position.updating(pick.units, hex=pick.hexes[-1], checked=True)
            return _works_in_order(moved, position), False
        case "fortify":
            return position.with_markers(BUILT, set(position.marked(BUILT)) ^ {pick.hexes[0]}), False
    return (yield from carry_out(extras, pick)), False

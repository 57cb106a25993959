"""Starting forces. The file gives a usual set-up, which each side may rearrange within its campaign's rules."""

from collections.abc import Iterable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.games.macarthur.model.counters import BLUE, RED, Force, Unit, enemy
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import ZONES, garrison, held_by, is_sea, town_named, towns_next_to, zone_of
from tutor.games.macarthur.rules.bataan import on_bataan
from tutor.games.macarthur.rules.landings import landing_areas, shore
from tutor.games.macarthur.rules.positioning import crowded, excess, judge_stack

Lack = tuple[int, Reason]
"""How many units are out of place, and why."""

RING = 4
"""Red units in each town next to the Pusan Perimeter."""
CAMP = 3
COAST_GUARD, IN_MARIVELES, ON_BATAAN = Force(3, 6), Force(1, 0), Force(0, 2)
NEW_GUINEA = {BLUE: {"Uberi": 1, "Port Moresby": 2}, RED: {"Buna": 1, "Kokoda": 2, "Ioribawa": 3}}


def ring(position: Pos) -> list[Hex]:
    """The towns next to the Pusan Perimeter."""
    inside = position.board.place("perimeter")
    return sorted({town for a in inside for town in towns_next_to(position, a)} - inside)


def coast(position: Pos, zone: int) -> list[Hex]:
    return sorted({shore(position, area) for area in landing_areas(position) if zone_of(position, area) == zone})


def _korea(position: Pos, side: Side) -> Iterable[Lack]:
    area = position.board.place("perimeter") if side == BLUE else ring(position)
    if strays := [unit for unit in position.of(side) if unit.hex not in area]:
        text = f"{side} sets up {'inside' if side == BLUE else 'in the towns next to'} the Pusan Perimeter."
        yield len(strays), fault("korea.setup", text, sorted(area), ids(strays))
    for town in area if side == RED else ():
        if (count := len(garrison(position, town))) != RING:
            yield (
                abs(count - RING),
                fault("korea.setup", f"{town} takes exactly {RING} Red units, not {count}.", [town]),
            )


def _new_guinea(position: Pos, side: Side) -> Iterable[Lack]:
    wanted = {town_named(position, name): count for name, count in NEW_GUINEA[side].items()}
    if side == BLUE:
        wanted |= dict.fromkeys(position.board.place("camp"), CAMP)
    for town, count in wanted.items():
        if town in position.board and (there := sum(u.side == side for u in garrison(position, town))) != count:
            yield (
                abs(there - count),
                fault("new-guinea.setup", f"{side} starts with {count} in {town}, not {there}.", [town]),
            )


def _bataan(position: Pos, side: Side) -> Iterable[Lack]:
    duties = [(f"The landing towns of {ZONES[zone]} need", coast(position, zone), COAST_GUARD) for zone in (1, 2, 3)]
    duties.append(("Mariveles needs", [town_named(position, "Mariveles")], IN_MARIVELES))
    duties.append(
        ("Bataan, which leaves out Olongapo and Layac, needs", sorted(position.board.place("bataan")), ON_BATAAN)
    )
    for needs, towns, least in duties if side == BLUE else ():
        there = Force.of(unit for unit in position.of(BLUE) if unit.hex in towns)
        if any(town in position.board for town in towns) and (short := sum(max(n, 0) for n in least.less(there))):
            yield short, fault("bataan.setup", f"{needs} at least {least}; this leaves {there} there.", towns)


@part
def lacks(position: Pos, side: Side) -> list[Lack]:
    check = {"korea": _korea, "new-guinea": _new_guinea, "bataan": _bataan}[position.state.campaign]
    over = [(excess(position, town), judge_stack(position, town).faults[0]) for town in crowded(position, side)]
    return [*check(position, side), *over]


def judge_set_up(position: Pos, side: Side) -> Ruling[bool]:
    sound = Reason(f"{position.state.campaign}.setup", f"{side}'s units stand where this campaign allows.")
    return verdict([reason for _, reason in lacks(position, side)] or [sound])


def placed(position: Pos, stack: Sequence[Unit], town: Hex) -> Pos:
    """In Korea each Red town keeps its four, so a unit that joins a full one changes places."""
    for unit in stack:
        there = garrison(position, town)
        if position.state.campaign == "korea" and unit.side == RED and len(there) >= RING:
            others = [other for other in there if other.id not in ids(stack)]
            position = position.updating(ids(sorted(others, key=lambda u: u.size == unit.size)[:1]), hex=unit.hex)
        position = position.updating([unit.id], hex=town)
    return position


def amiss_count(position: Pos) -> int:
    return sum(count for count, _ in lacks(position, position.side))


@part
def more_on_bataan(position: Pos) -> tuple[Reason, ...]:
    text = "The numbers given for Bataan are the least: more may start there."
    return (Reason("bataan.setup", text, caveat="our reading"),)


def judge_placing(position: Pos, stack: Sequence[Unit], town: Hex) -> Ruling[bool]:
    side, rule = position.side, f"{position.state.campaign}.setup"
    if any(unit.side != side for unit in stack):
        return verdict([fault(rule, f"{side} places only its own units.", units=ids(stack))])
    if is_sea(position, town):
        return verdict([fault("positioning", f"Units are placed in towns, and {town} is at sea.", [town])])
    if town in held_by(position, enemy(side)):
        return verdict([fault("positioning", f"{enemy(side)} is in {town}, and a town holds one side only.", [town])])
    after = placed(position, stack, town)
    if amiss_count(after) > amiss_count(position):
        return judge_set_up(after, side)
    reasons = [Reason(rule, f"{side} places {Force.of(stack)} in {town}.", (town,), ids(stack))]
    if on_bataan(position, town):
        reasons += more_on_bataan(position)
    return verdict(reasons)

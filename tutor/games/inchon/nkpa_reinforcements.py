"""Rules 7.6-7.8 and 7.11: NKPA reinforcements, by the map edge, by rail and by the 105th's rolls."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Note, Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Caveat, Reason, Ruling, fault
from tutor.engine.search import Tree, connected
from tutor.engine.words import listed, signed
from tutor.games.inchon.components import LAST_TURN, NKPA, UN, Arrival, Pos, Unit, held_by, troops
from tutor.games.inchon.control import controller
from tutor.games.inchon.landmarks import hexes_from, landmark, titled
from tutor.games.inchon.schedule import button, enter, hex_offer, rescheduled, roomiest, struck_off, waiting
from tutor.games.inchon.terrain import han_between, is_sea
from tutor.games.inchon.zones import zone

FIRST_ROLL = 7


@part
def entry_blocks(position: Pos) -> frozenset[Hex]:
    """UN troops and every UN zone, even with an NKPA unit in it (7.6B, 7.7)."""
    return held_by(position, UN) | zone(position, UN)


@part
def turns_delayed(position: Pos) -> int:
    return 2


@part
def rail_onward(position: Pos, hex_: Hex) -> frozenset[Hex]:
    return frozenset(h for h in position.board.links("rail").get(hex_, ()) if not han_between(position, hex_, h))


@part
def railheads(position: Pos) -> Mapping[Hex, Reason]:
    """Where trains may unload."""
    towns = (h for h in position.board.links("rail") if position.board.terrain[h] == "urban")
    return {h: Reason("7.6B", f"{titled(position, h)} is a town on the railroad.", (h,)) for h in towns}


@part
def unloaded(position: Pos, hex_: Hex) -> Pos:
    """A train has unloaded here."""
    return position


def _line(position: Pos, edge: Hex, blocks: frozenset[Hex]) -> Tree:
    return connected([edge], lambda h: rail_onward(position, h) - blocks)


def detours(position: Pos, original: Hex) -> list[Hex]:
    """The open land hexes of the map edge that are nearest the original."""
    edge = frozenset[Hex]().union(*position.board.edges.values()) - entry_blocks(position)
    away = {h: position.board.distance(original, h) for h in edge if not is_sea(position, h)}
    return sorted(h for h in away if away[h] == min(away.values()))


def entry_hexes(position: Pos, arrival: Arrival) -> list[Hex]:
    """Where a group could come on now, the nearest to Seoul first."""
    edge, blocks = arrival.units[0].hex, entry_blocks(position)
    if arrival.by == "roll":
        return [] if troops(position, edge, UN) else [edge]
    if arrival.delayed:
        found = detours(position, edge)
    else:
        found = (
            [] if edge in blocks else list({edge, *_line(position, edge, blocks).costs.keys() & railheads(position)})
        )
    towns_first = {h: (h != edge and position.board.terrain[h] != "urban") for h in found}
    return sorted(found, key=lambda h: (towns_first[h], hexes_from(position, h, "capitol"), h))


def judge_entry(position: Pos, arrival: Arrival, hex_: Hex) -> Iterable[Reason]:
    edge, blocks, where = arrival.units[0].hex, entry_blocks(position), titled(position, hex_)
    if arrival.by == "roll":
        legal = hex_ in entry_hexes(position, arrival)
        yield Reason(
            "7.8B", f"{arrival.name} enters at {edge}, unless UN troops stand in it.", (edge,), fault=not legal
        )
    elif arrival.delayed:
        nearest = detours(position, edge)
        text = f"{arrival.name} was delayed, so it all enters at the open edge hex nearest {edge}, with no trains"
        caveat: Caveat = "our reading" if edge in nearest else ""
        yield Reason("7.7", f"{text}: {listed(nearest, 'or')}.", tuple(nearest), (), hex_ not in nearest, caveat)
    elif edge in blocks:
        yield fault("7.7", f"UN troops or their zones block {edge}.", [edge])
    elif hex_ == edge:
        yield Reason("7.6A", f"{where} is the entry hex printed on the counters.", (hex_,))
    elif hex_ not in railheads(position):
        yield fault("7.6B", f"{where} is neither the entry hex, {edge}, nor a town on a railroad.", [hex_])
    elif hex_ in (line := _line(position, edge, blocks)).costs:
        yield Reason("7.6B", f"The line from {edge} to {where} is clear.", (hex_,), path=line.path(hex_))
        yield railheads(position)[hex_]
    elif hex_ in (line := _line(position, edge, frozenset())).costs:
        cut = next(h for h in line.path(hex_) if h in blocks)
        yield fault("7.6B", f"UN troops or a UN zone cut the line in {cut}. Friends there do not reopen it.", [cut])
    else:
        yield fault("7.6B", f"No railroad runs from {edge} to {where}; none crosses the Han.", [hex_])


def _delay(position: Pos, arrival: Arrival, why: Reason) -> Steps[Pos]:
    turn = position.turn + turns_delayed(position)
    reasons = [why, Reason("7.7", f"{arrival.name} is put off to turn {turn}, at the nearest open edge hex.")]
    if turn > LAST_TURN and arrival.by == "roll":
        position = struck_off(position, ids(arrival.units))
        reasons.append(Reason("7.8D", "That is after the last turn, so the regiment is lost."))
    else:
        position = rescheduled(position, arrival, replace(arrival, by="edge", turn=turn, delayed=True))
    yield Note(position, tuple(dict.fromkeys(reasons)), pause=True)
    return position


def _where(position: Pos, arrival: Arrival, left: Sequence[Unit], hexes: Sequence[Hex]) -> Choice:
    def judge(hex_: Hex) -> Iterable[Reason]:
        return judge_entry(position, arrival, hex_)

    offers = [hex_offer("enter-all", f"Bring on {'all ' * bool(left[1:])}{len(left)} here", hexes, judge)]
    if not arrival.delayed:
        offers = [hex_offer("enter", f"Bring on {left[0].id}", hexes, judge), *offers * bool(left[1:])]
    offers.append(
        button("default", "As near Seoul as they can", Reason("7.6C", "The NKPA shares them out as it likes."))
    )
    prompt = f"{arrival.name} arrives: {listed(ids(left))}. Choose where."
    return Choice(position, NKPA, prompt, tuple(offers), "7.7" if arrival.delayed else "7.6A")


def _by_edge(position: Pos, arrival: Arrival) -> Steps[Pos]:
    edge, left, hexes = arrival.units[0].hex, list(arrival.units), entry_hexes(position, arrival)
    if not hexes:
        blocked = Reason("7.7", f"UN troops or their zones block {edge}.", (edge,))
        return (yield from _delay(position, arrival, blocked))
    usual, used = (
        [h for h in hexes if h == edge or arrival.delayed or position.board.terrain[h] == "urban"],
        list[Hex](),
    )
    asking = len(hexes) > 1
    while left:
        pick = (yield _where(position, arrival, left, hexes)) if asking else None
        asking = bool(pick and pick.verb != "default")
        count = len(left) if arrival.delayed or (pick and pick.verb == "enter-all") else 1
        units, left = left[:count], left[count:]
        used.append(pick.hexes[0] if pick and asking else roomiest(position, units, usual))
        position = yield from enter(position, units, used[-1])
        if used[-1] != edge and not arrival.delayed:
            position = unloaded(position, used[-1])
    where = tuple(dict.fromkeys(used))
    reasons = [Reason("7.11", f"{arrival.name} comes on in {listed(where)}: {listed(ids(arrival.units))}.", where)]
    reasons += judge_entry(position, arrival, hexes[0]) if len(hexes) == 1 else ()
    if arrival.units[0].reduced:
        reasons.append(Reason("7.2D", "This regiment arrives at reduced strength."))
    yield Note(position, tuple(reasons), pause=True)
    return position


@part
def reinforcement_number(position: Pos) -> Ruling[int]:
    cell = position.charts["turn-track"].rows[str(position.turn)]["105th"]
    text = f"The turn track's number for turn {position.turn} is {cell.value}."
    return Ruling(cell.value, (Reason("7.8B", text, caveat=cell.caveat),))


@part
def suwon_modifier(position: Pos) -> Ruling[int]:
    held = tuple(h for h in landmark(position, "suwon") if controller(position, h) == UN)
    return Ruling(1, (Reason("7.8C", "The UN controls Suwon: +1 to the roll.", held),)) if held else Ruling(0)


@part
def roll_needed(position: Pos) -> Ruling[int]:
    """The highest roll that brings a regiment of the 105th; 0 or less if none does."""
    if position.turn < FIRST_ROLL:
        return Ruling(0, (Reason("7.8B", f"The 105th is not rolled for before turn {FIRST_ROLL}."),))
    number, drm = reinforcement_number(position), suwon_modifier(position)
    return Ruling(number.value - drm.value, number.reasons + drm.reasons)


def _the_105th(position: Pos) -> Steps[Pos]:
    regiments, needed = waiting(position, "roll"), roll_needed(position)
    if not regiments or position.turn < FIRST_ROLL:
        return position
    if needed.value < 1:
        yield Note(position, (*needed.reasons, Reason("7.8B", "No roll can bring the 105th this turn.")), pause=True)
        return position
    yield Note(position, needed.reasons)
    drm = suwon_modifier(position).value
    for regiment in regiments:
        roll = (yield Roll(position, NKPA, f"{regiment.name} comes on {needed.value} or less.", "7.8B")).number
        rolled, suwon = f"{regiment.name} rolls {roll}{f' {signed(drm)}' * bool(drm)}", regiment.units[0].hex
        if roll > needed.value:
            yield Note(position, (Reason("7.8A", f"{rolled} and stays away."),))
        elif not entry_hexes(position, regiment):
            blocked = Reason("7.8B", f"{rolled}, but UN troops stand in {titled(position, suwon)}.", (suwon,))
            position = yield from _delay(position, regiment, blocked)
        else:
            position = yield from enter(position, regiment.units, suwon)
            text = f"{rolled}, so it must enter at {titled(position, suwon)}."
            yield Note(position, (Reason("7.8B", text, (suwon,)),), pause=True)
    return position


def nkpa_reinforcements(position: Pos) -> Steps[Pos]:
    for arrival in waiting(position, "edge"):
        if arrival.turn <= position.turn:
            position = yield from _by_edge(position, arrival)
    return (yield from _the_105th(position))

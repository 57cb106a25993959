"""Rules 7.6-7.8 and 7.11: NKPA reinforcements, by the map edge, by rail and by the 105th's rolls."""

from collections.abc import Iterable, Mapping

from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import Caveat, Reason, Ruling, fault
from tutor.engine.search import Tree, connected
from tutor.engine.words import listed, signed
from tutor.games.inchon.model.charts import FIRST_105TH_TURN
from tutor.games.inchon.model.counters import UN
from tutor.games.inchon.model.landmarks import hexes_from, landmark, place_name
from tutor.games.inchon.model.state import Arrival, Pos, held_by, troops
from tutor.games.inchon.model.terrain import han_between, is_sea
from tutor.games.inchon.rules.control import controller
from tutor.games.inchon.rules.zones import zone

BLOCKED_ENTRY_DELAY = 2
"""In turns (7.7)."""
SUWON_DRM = 1


@part
def entry_blocks(position: Pos) -> frozenset[Hex]:
    """UN troops and every UN zone, even with an NKPA unit in it (7.6B, 7.7)."""
    return held_by(position, UN) | zone(position, UN)


@part
def turns_delayed(position: Pos) -> int:
    return BLOCKED_ENTRY_DELAY


@part
def rail_onward(position: Pos, hex_: Hex) -> frozenset[Hex]:
    return frozenset(h for h in position.board.links("rail").get(hex_, ()) if not han_between(position, hex_, h))


@part
def railheads(position: Pos) -> Mapping[Hex, Reason]:
    """Where trains may unload."""
    towns = (h for h in position.board.links("rail") if position.board.terrain[h] == "urban")
    return {h: Reason("7.6B", f"{place_name(position, h)} is a town on the railroad.", (h,)) for h in towns}


@part
def unloaded(position: Pos, hex_: Hex) -> Pos:
    """A train has unloaded here."""
    return position


def _line(position: Pos, edge: Hex, blocks: frozenset[Hex]) -> Tree:
    return connected([edge], lambda h: rail_onward(position, h) - blocks)


@part
def closed_to_detour(position: Pos, original: Hex) -> frozenset[Hex]:
    return entry_blocks(position)


def detours(position: Pos, original: Hex) -> list[Hex]:
    """The open land hexes of the map edge that are nearest the original."""
    edge = frozenset[Hex]().union(*position.board.edges.values()) - closed_to_detour(position, original)
    away = {h: position.board.distance(original, h) for h in edge if not is_sea(position, h)}
    return sorted(h for h in away if away[h] == min(away.values()))


def nkpa_entry_hexes(position: Pos, arrival: Arrival) -> list[Hex]:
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


def judge_nkpa_entry(position: Pos, arrival: Arrival, hex_: Hex) -> Iterable[Reason]:
    edge, blocks, where = arrival.units[0].hex, entry_blocks(position), place_name(position, hex_)
    if arrival.by == "roll":
        legal = hex_ in nkpa_entry_hexes(position, arrival)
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


@part
def reinforcement_number(position: Pos) -> Ruling[int]:
    cell = position.charts["turn-track"].rows[str(position.turn)]["105th"]
    text = f"The turn track's number for turn {position.turn} is {cell.value}."
    return Ruling(cell.value, (Reason("7.8B", text, caveat=cell.caveat),))


@part
def suwon_modifier(position: Pos) -> Ruling[int]:
    held = tuple(h for h in landmark(position, "suwon") if controller(position, h) == UN)
    if not held:
        return Ruling(0)
    return Ruling(SUWON_DRM, (Reason("7.8C", f"The UN controls Suwon: {signed(SUWON_DRM)} to the roll.", held),))


@part
def roll_needed(position: Pos) -> Ruling[int]:
    """The highest roll that brings a regiment of the 105th; 0 or less if none does."""
    if position.turn < FIRST_105TH_TURN:
        return Ruling(0, (Reason("7.8B", f"The 105th is not rolled for before turn {FIRST_105TH_TURN}."),))
    number, drm = reinforcement_number(position), suwon_modifier(position)
    return Ruling(number.value - drm.value, number.reasons + drm.reasons)

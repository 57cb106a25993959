"""Other readings of set-up, supply, stacking, movement and digging."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.engine.grid import Hex, Hexside, banks
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Note, Steps
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.engine.words import counted, listed, spelled
from tutor.games.inchon.model.counters import NKPA, TURNS_TO_BUILD, UN, Unit
from tutor.games.inchon.model.state import Pos, troops
from tutor.games.inchon.model.terrain import FERRY, han_between
from tutor.games.inchon.play.sequence import start_of_turn
from tutor.games.inchon.rules.control import beside_ferry
from tutor.games.inchon.rules.improved_positions import (
    digging_progress,
    explain_digging,
    turn_of_digging,
    turns_to_build,
)
from tutor.games.inchon.rules.movement import cost_rows
from tutor.games.inchon.rules.set_up import judge_area, judge_placing
from tutor.games.inchon.rules.stacking import (
    NAMED_REGIMENTS,
    battalions,
    judge_stack,
    limit_for_troops,
    overstacked,
    regiment_note,
    size_notes,
    stacking_limit,
    stacking_weight,
)
from tutor.games.inchon.rules.strength import HalvedUnits, stack_total
from tutor.games.inchon.rules.supply import (
    LONGEST_LINE,
    Network,
    Source,
    how_to_count,
    line_blocks,
    linked_to_an_edge,
    longest_line,
    open_sources,
    source_faults,
    sources,
)
from tutor.games.inchon.variants.readings.wording import reading, reworded, yours

CROWDED_START = reading(
    "nkpa-sets-up-overstacked",
    "3.2",
    "The stacking limit holds at set-up.",
    "The NKPA may set up overstacked, and has until the end of its move on turn 1 to spread out.",
)


@CROWDED_START.overlay.amends(judge_placing)
def _any_crowd(usual: Callable[..., Ruling[bool]], position: Pos, units: Sequence[Unit], hex_: Hex) -> Ruling[bool]:
    ruling = usual(position, units, hex_)
    area = verdict(reason for unit in units for reason in judge_area(position, unit, hex_).reasons)
    if ruling.value or not area.value or any(unit.side != NKPA for unit in units):
        return ruling
    text = yours(f"{hex_} is overstacked, which costs units only if the NKPA's move on turn 1 leaves it so")
    return verdict([*area.reasons, Reason("8.3A", text, (hex_,))])


@CROWDED_START.overlay.amends(overstacked)
def _not_yet(usual: Callable[..., list[Hex]], position: Pos) -> list[Hex]:
    early = position.phase in ("nkpa-set-up", "un-set-up", "first-landing")
    return [h for h in usual(position) if not (early and troops(position, h, NKPA))]


CLEAR_SOURCE = reading(
    "source-must-be-clear",
    "5.5",
    "A supply line may end at a source that is in an enemy zone.",
    "An enemy zone shuts a source, unless a friend stands there (6.2B).",
)


@CLEAR_SOURCE.overlay.amends(open_sources)
def _clear(
    usual: Callable[..., Mapping[Hex, Source]], position: Pos, side: Side, blocks: frozenset[Hex]
) -> Mapping[Hex, Source]:
    return {hex_: source for hex_, source in usual(position, side, blocks).items() if hex_ not in blocks}


@CLEAR_SOURCE.overlay.amends(source_faults)
def _shut(usual: Callable[..., Iterable[Reason]], position: Pos, unit: Unit, net: Network) -> Iterable[Reason]:
    shut = tuple(sorted(sources(position, unit.side).keys() & line_blocks(position, unit.side)))
    if not shut:
        return usual(position, unit, net)
    text = yours(f"An enemy zone shuts the source in {listed(shut)}")
    elsewhere = (reason for reason in usual(position, unit, net) if not set(reason.hexes) <= set(shut))
    return (Reason("6.2B", text, shut, fault=True, label="cut"), *elsewhere)


NINE_STEPS = reading(
    "supply-nine-steps",
    "6.2D",
    f"A supply line may be {spelled(LONGEST_LINE)} steps long.",
    f"Both ends count among its {spelled(LONGEST_LINE)} hexes, which leaves {spelled(LONGEST_LINE - 1)} steps.",
    "supply-counts-both-ends",
)
NINE_STEPS.overlay.amends(longest_line)(lambda usual, position: usual(position) - 1)


@NINE_STEPS.overlay.amends(how_to_count)
def _both_ends(usual: Callable[..., Reason], position: Pos) -> Reason:
    text = f"{spelled(LONGEST_LINE).capitalize()} hexes with both ends make {spelled(LONGEST_LINE - 1)} steps"
    return reworded(usual(position), text)


EACH_ALONE = reading(
    "mixed-halvings-alone",
    "6.8B",
    "In a stack halved unevenly, units that owe the same number of halvings are added first.",
    "In a stack halved unevenly, each unit is halved alone.",
)


@EACH_ALONE.overlay.amends(stack_total)
def _each_alone(usual: Callable[..., Ruling[int]], position: Pos, stack: HalvedUnits) -> Ruling[int]:
    if len({len(why) for _, why in stack if why}) < 2:
        return usual(position, stack)
    each = [usual(position, [item]) for item in stack]
    reasons = dict.fromkeys(replace(r, caveat="") if r.caveat == "our reading" else r for e in each for r in e.reasons)
    alone = Reason("6.8B", yours("The stack is halved unevenly, so each unit is halved alone"))
    return Ruling(sum(ruling.value for ruling in each), (*reasons, alone))


BIG_BATTERIES = reading(
    "battery-is-battalion", "8.1", "A battery stacks as a company.", "A battery stacks as a battalion."
)
BIG_BATTERIES.overlay.amends(stacking_weight)(
    lambda usual, position, unit: Fraction(1) if unit.size == "battery" else usual(position, unit)
)

BIG_REGIMENTS = reading(
    "regiment-is-three",
    "8.1B",
    "Any regiment on one counter stacks as one battalion.",
    "A regiment that 8.1B does not name stacks as three battalions.",
)


def _unnamed_regiment(unit: Unit) -> bool:
    return unit.size == "regiment" and unit.type not in NAMED_REGIMENTS


BIG_REGIMENTS.overlay.amends(stacking_weight)(
    lambda usual, position, unit: Fraction(3) if _unnamed_regiment(unit) else usual(position, unit)
)


@BIG_REGIMENTS.overlay.amends(regiment_note)
def _three_battalions(usual: Callable[..., Reason], position: Pos, unit: Unit) -> Reason:
    if _unnamed_regiment(unit):
        return reworded(usual(position, unit), f"{unit.id} counts as three battalions")
    return usual(position, unit)


ONE_LIMIT = reading(
    "ships-stack-with-troops",
    "8.2",
    "Ships and troops in one hex each have their own limit.",
    "Ships and UN troops share one limit, with each ship as a battalion.",
    "ships-share-the-limit",
)


@ONE_LIMIT.overlay.amends(limit_for_troops)
def _less_the_ships(usual: Callable[..., int], position: Pos, hex_: Hex, side: Side) -> int:
    return usual(position, hex_, side) - sum(unit.is_ship and unit.side == side for unit in position.at(hex_))


@ONE_LIMIT.overlay.amends(judge_stack)
def _one_limit(usual: Callable[..., Ruling[bool]], position: Pos, hex_: Hex) -> Ruling[bool]:
    """NKPA troops share nothing with ships (11.8C)."""
    ruling, ground = usual(position, hex_), troops(position, hex_, UN)
    if not ground or not (ships := ids(unit for unit in position.at(hex_) if unit.is_ship)):
        return ruling
    weight = battalions(position, ground)
    load = f"{counted(weight, 'battalion')} and {counted(len(ships), 'ship')}"
    text = yours(f"{hex_} holds {load}; the limit is {stacking_limit(position)} between them")
    shared = Reason("8.2", text, (hex_,), (*ids(ground), *ships), fault=weight + len(ships) > stacking_limit(position))
    return verdict([shared, *size_notes(position, ground)])


NO_BRIDGES = reading(
    "road-pays-for-river",
    "9.6A",
    "A road bridges a minor river at no extra cost.",
    "A minor river costs extra even on a road.",
    "bridges-cost",
)


@NO_BRIDGES.overlay.amends(cost_rows)
def _unbridged(usual: Callable[..., tuple[str, ...]], position: Pos, unit: Unit, a: Hex, b: Hex) -> tuple[str, ...]:
    rows = usual(position, unit, a, b)
    return (*rows, "minor-river") if rows == ("road",) and "minor-river" in position.board.between(a, b) else rows


FERRY_ENDS = reading(
    "ferry-lost-from-its-ends",
    "9.7B",
    "UN troops destroy an NKPA ferry from either of its two hexes.",
    "They also destroy it from the two hexes at the ends of its hexside.",
)


@FERRY_ENDS.overlay.amends(beside_ferry)
def _four_hexes(usual: Callable[..., frozenset[Hex]], position: Pos, ferry: Hexside) -> frozenset[Hex]:
    one, other = (position.board.neighbours[bank] for bank in banks(ferry))
    return usual(position, ferry) | (set(one) & set(other))


QUICK_DIGGING = reading(
    "digging-counts-game-turns",
    "13.3",
    f"A position begun on turn 3 is finished as the builder's move of turn {3 + TURNS_TO_BUILD} begins.",
    f"A position begun on turn 3 is finished as game turn {3 + TURNS_TO_BUILD - 1} ends.",
)
QUICK_DIGGING.overlay.amends(digging_progress)(lambda usual, position: Ruling(position))


@QUICK_DIGGING.overlay.amends(start_of_turn)
def _dug_overnight(usual: Callable[..., Steps[Pos]], position: Pos) -> Steps[Pos]:
    dug = turn_of_digging(position, position.units.values())
    if dug.reasons:
        ended = Reason("13.3", yours("A turn of digging ends with the game turn"))
        yield Note(dug.value, (ended, *(replace(reason, caveat="") for reason in dug.reasons)))
    return (yield from usual(dug.value))


@QUICK_DIGGING.overlay.amends(explain_digging)
def _finished_sooner(usual: Callable[..., Reason], position: Pos, unit: Unit) -> Reason:
    last = position.turn + turns_to_build(position) - 1
    text = f"{unit.id} starts digging in {unit.hex}. Left in peace, it finishes as turn {last} ends"
    return reworded(usual(position, unit), text)


ONE_KIND = reading(
    "links-keep-to-road-or-rail",
    "6.3.2B",
    "The line that makes a town an NKPA source may mix road and rail.",
    "That line is all road or all rail.",
)
ONE_KIND.overlay.amends(linked_to_an_edge)(
    lambda usual, position, ways, kinds: [h for kind in kinds for h in usual(position, ways, (kind,))]
)

FERRY_ALONE = reading(
    "ferry-cost-replaces-the-hex",
    "9.7A",
    "A ferry's cost is added to that of the hex entered.",
    "A ferry's cost is the whole cost of the step.",
)


@FERRY_ALONE.overlay.amends(cost_rows)
def _only_the_ferry(
    usual: Callable[..., tuple[str, ...]], position: Pos, unit: Unit, a: Hex, b: Hex
) -> tuple[str, ...]:
    return (FERRY[unit.side],) if han_between(position, a, b) else usual(position, unit, a, b)

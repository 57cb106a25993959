"""Misreadings of movement, infiltration and bug-outs."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.games.yalu.model.counters import UN, Unit
from tutor.games.yalu.model.geography import river_between
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.bug_out import cannot_bug_out, too_small_to_run
from tutor.games.yalu.rules.infiltration import cannot_infiltrate, judge_infiltration, needed
from tutor.games.yalu.rules.movement import allowance, river_cost, road_cost, step_cost, sure_of_one_hex
from tutor.games.yalu.rules.strengths import own_strength
from tutor.games.yalu.rules.weather import effect
from tutor.games.yalu.rules.zones import zone

_TOPICS = ("movement",)
Cost = Callable[..., Ruling[Fraction]]


def _any_road_hex(usual: Cost, position: Pos, unit: Unit, a: Hex, b: Hex) -> Ruling[Fraction]:
    found = usual(position, unit, a, b)
    if b not in position.board.links("road"):
        return found
    by_road = road_cost(position, unit, b).value + river_cost(position, unit, a, b).value
    return replace(found, value=min(found.value, by_road))


def _never_frozen(usual: Cost, position: Pos, unit: Unit, a: Hex, b: Hex) -> Ruling[Fraction]:
    frozen = river_between(position, a, b) and not effect(position, "river-times").value
    return usual(position.with_state(weather="sunny") if frozen else position, unit, a, b)


def _un_halved(usual: Cost, position: Pos, unit: Unit) -> Ruling[Fraction]:
    found = usual(position, unit)
    return replace(found, value=found.value / 2) if unit.isolated and unit.side == UN else found


def _river_helps(usual: Callable[[Pos, Hex, Hex], Ruling[int]], position: Pos, a: Hex, b: Hex) -> Ruling[int]:
    found, dry = usual(position, a, b), usual(position, a, a)
    return replace(found, value=2 * dry.value - found.value)


def _after_sliding(usual: Callable[[Pos, Unit], Reason | None], position: Pos, unit: Unit) -> Reason | None:
    return usual(position, replace(unit, moved=True, halted=False))


def _out_of_zones_only(
    usual: Callable[..., Iterable[Reason]], position: Pos, stack: Sequence[Unit], to: Hex
) -> list[Reason]:
    reasons = list(usual(position, stack, to))
    if to in zone(position, UN):
        reasons.append(fault("9.2.3.2", f"{to} is in a UN zone."))
    return reasons


def _allies_as_rok(usual: Callable[[Pos, Unit], Reason | None], position: Pos, unit: Unit) -> Reason | None:
    allied = unit.side == UN and unit.nation not in ("US", "ROK")
    return fault("9.4.1", f"{unit.id} is not American.") if allied else usual(position, unit)


def _rok_as_us(usual: Callable[[Pos, Unit], Reason | None], position: Pos, unit: Unit) -> Reason | None:
    return usual(position, replace(unit, nation="US") if unit.nation == "ROK" else unit)


MISREADINGS = (
    Misreading(
        "pay-for-hex-left",
        "A step costs what the hex left does",
        "9.1.1",
        _TOPICS,
        "You paid for each hex that the unit left.",
        "Pay for each hex that a unit enters. The hex where it starts costs nothing.",
        step_cost.amended(lambda usual, p, unit, a, b: usual(p, unit, b, a)),
    ),
    Misreading(
        "any-road-hex-is-cheap",
        "A road hex is cheap from any side",
        "9.1.1",
        _TOPICS,
        "You paid the road rate for a step that does not follow the road.",
        "The road rate is for a step along the road. A unit that comes in from the side pays for the terrain.",
        step_cost.amended(_any_road_hex),
    ),
    Misreading(
        "rivers-never-freeze",
        "A river costs extra in any weather",
        "4.2",
        _TOPICS,
        "You paid to cross a frozen river.",
        "Weather changes what a river costs. In Subfreezing Overcast it costs nothing.",
        river_cost.amended(_never_frozen),
    ),
    Misreading(
        "no-free-hex",
        "A unit must afford even a single hex",
        "9.1.3",
        _TOPICS,
        "You refused a move of one hex because it costs too much.",
        "A unit may always move one hex, whatever the cost. That is then its whole move.",
        sure_of_one_hex.amended(lambda usual, p, unit: False),
        habits=(("Inchon", "9.1"),),
    ),
    Misreading(
        "isolated-march-in-full",
        "Isolation does not slow the Communists",
        "5.2.2",
        _TOPICS,
        "You gave an isolated Communist unit all its MP.",
        "A Communist unit marked Isolated has half its MP. That lasts all turn, even if it moves back into supply.",
        allowance.amended(lambda usual, p, unit: usual(p, unit if unit.side == UN else replace(unit, isolated=False))),
    ),
    Misreading(
        "isolation-halves-the-un",
        "Isolated UN units are halved",
        "5.3.3",
        ("movement", "combat"),
        "You halved an isolated UN unit.",
        "Isolation halves only Communist units. A UN unit keeps its MP and its strength, and checks morale instead.",
        allowance.amended(_un_halved) | own_strength.amended(_un_halved),
        habits=(("Inchon", "6.7"),),
    ),
    Misreading(
        "infiltrate-by-hex-entered",
        "Infiltration goes by the hex entered",
        "9.2.3.2",
        ("infiltration",),
        "You read the Infiltration Table for the hex being entered.",
        "The number comes from the hex that the unit is leaving. The hex entered sets only the MP cost.",
        needed.amended(lambda usual, p, a, b: usual(p, b, a)),
    ),
    Misreading(
        "river-helps-infiltration",
        "A river raises the infiltration number",
        "9.2.3.2",
        ("infiltration",),
        "You added the river's modifier to the number needed.",
        "The river's modifier is added to the die. Low rolls succeed, so it makes the attempt harder.",
        needed.amended(_river_helps),
    ),
    Misreading(
        "infiltrate-from-a-zone",
        "A unit that starts in a zone may infiltrate at once",
        "9.2.3.1",
        ("infiltration",),
        "You let a unit infiltrate without first entering a zone from outside.",
        "Infiltration follows a move into a UN zone from a hex outside one. A step from zone to zone ends the move.",
        cannot_infiltrate.amended(_after_sliding),
    ),
    Misreading(
        "infiltrate-only-out-of-zones",
        "Infiltration must lead out of the enemy's zones",
        "9.2.3.2",
        ("infiltration",),
        "You refused an infiltration because the next hex is in a UN zone too.",
        "A unit may infiltrate into a hex that is also in a UN zone. There it must stop, or roll again.",
        judge_infiltration.amended(_out_of_zones_only),
    ),
    Misreading(
        "only-americans-bug-out",
        "Only US units may bug out",
        "9.4.1",
        ("bug-outs",),
        "You kept an Allied brigade from bugging out.",
        "The Allies bug out as US units do. The only nation that may not is the ROK.",
        cannot_bug_out.amended(_allies_as_rok),
    ),
    Misreading(
        "rok-bugs-out",
        "ROK units may bug out",
        "9.4.1",
        ("bug-outs",),
        "You let a ROK unit bug out.",
        "ROK units never bug out. Nor do neutralized units of any nation.",
        cannot_bug_out.amended(_rok_as_us),
    ),
    Misreading(
        "battalions-bug-out",
        "Battalions may bug out",
        "9.4.1",
        ("bug-outs",),
        "You let a battalion bug out, as the Classic edition does.",
        "Only regiments, brigades and divisions bug out. A battalion must stand.",
        too_small_to_run.amended(lambda usual, p, unit: False),
    ),
)

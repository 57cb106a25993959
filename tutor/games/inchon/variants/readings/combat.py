"""Other readings of odds, retreats and advances."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import listed, signed
from tutor.games.inchon.model.counters import INFANTRY, Unit
from tutor.games.inchon.model.landmarks import afloat
from tutor.games.inchon.model.state import Pos, troops
from tutor.games.inchon.rules.advance import bound_to_cross, victorious
from tutor.games.inchon.rules.attack import Battle, attacks_by_ferry, out_of_reach
from tutor.games.inchon.rules.factors import halved, proficiency
from tutor.games.inchon.rules.losses import without_other_stacks
from tutor.games.inchon.rules.odds import (
    BEST_ODDS,
    URBAN_SHIFT,
    WORST_ODDS,
    combined_arms,
    explain_column,
    explain_odds,
    final_odds,
    odds_name,
    on_the_table,
    raw_odds,
    river_modifier,
    terrain_shift,
)
from tutor.games.inchon.rules.retreat import Path, heading_for, way_to_go
from tutor.games.inchon.rules.shock import firepower
from tutor.games.inchon.rules.strength import across_causeway, attack_fire, attack_total
from tutor.games.inchon.rules.supply import network
from tutor.games.inchon.variants.readings.wording import reading, reworded, yours

ONE_HEX = reading(
    "one-hex-gives-the-terrain",
    "10.4E",
    "Defenders in several hexes get the best ground of any, and the river before any.",
    "They get one hex's benefits: the best ground, and a river only if it lies before such a hex.",
)


@ONE_HEX.overlay.amends(river_modifier)
def _river_of_the_best_hex(usual: Callable[..., Ruling[int]], position: Pos, battle: Battle) -> Ruling[int]:
    shifts = {h: terrain_shift(position, replace(battle, targets=(h,))).value for h in battle.targets}
    best = tuple(h for h in shifts if shifts[h] == min(shifts.values()))
    anywhere, there = usual(position, battle), usual(position, replace(battle, targets=best))
    if there.value == anywhere.value:
        return anywhere
    text = yours(f"Only the terrain of {listed(best, 'or')} counts, so the river before another hex does not")
    return Ruling(there.value, (*there.reasons, Reason("10.4E", text, best)))


LOW_ODDS = reading(
    "low-odds-drop-fraction",
    "10.5C",
    "Under 1:1, odds round against the attacker: 5 to 11 is 1:3.",
    "Under 1:1, the fraction is dropped: 5 to 11 is 1:2.",
    "low-odds-drop-the-fraction",
)
LOW_ODDS.overlay.amends(raw_odds)(
    lambda usual, position, attack, defence: (
        usual(position, attack, defence) if attack >= defence else 1 - defence // attack
    )
)


@LOW_ODDS.overlay.amends(explain_odds)
def _fraction_dropped(usual: Callable[..., Reason], position: Pos, attack: int, defence: int) -> Reason:
    reason = usual(position, attack, defence)
    if attack >= defence:
        return reason
    return reworded(reason, f"{attack} against {defence}, with any fraction dropped")


CAP_FIRST = reading(
    "cap-before-shifts",
    "10.5H",
    f"Shifts come before the cap: 10:1 into a town is played at {odds_name(BEST_ODDS)}.",
    f"The cap comes before shifts: 10:1 into a town is played at {odds_name(BEST_ODDS - URBAN_SHIFT)}.",
    "cap-before-shift",
)
CAP_FIRST.overlay.amends(final_odds)(
    lambda usual, position, odds, shift: usual(position, usual(position, odds, 0), shift)
)


@CAP_FIRST.overlay.amends(explain_column)
def _capped_first(
    usual: Callable[..., tuple[Reason, ...]], position: Pos, odds: int, shift: Ruling[int]
) -> tuple[Reason, ...]:
    if on_the_table(odds):
        return usual(position, odds, shift)
    rule, end = ("10.5H", BEST_ODDS) if odds > 0 else ("10.5I", WORST_ODDS)
    text = yours(f"{odds_name(odds)} is off the table, so shifts start from its end, and cannot pass it")
    return (Reason(rule, text, amount=odds_name(end)), *shift.reasons)


CROW_FLIES = reading(
    "retreat-as-the-crow-flies",
    "10.11B",
    "A retreat heads for the source that is nearest by a way round the sea and the Han.",
    "A retreat heads for the source that is nearest as the crow flies.",
)
CROW_FLIES.overlay.amends(way_to_go)(lambda usual, position, side, hex_, goal: position.board.distance(hex_, goal))

SUPPLY_ROADS = reading(
    "retreat-to-supply-roads",
    "10.11B",
    "A retreat heads for a true source (6.3).",
    "It heads for the nearest source or road hex that serves as one (6.4).",
)


@SUPPLY_ROADS.overlay.amends(heading_for)
def _nearest_road(usual: Callable[..., tuple[Hex, ...]], position: Pos, side: Side, so_far: Path) -> tuple[Hex, ...]:
    here, away = so_far[-1], dict[Hex, int]()
    goals = {*network(position, side).roads.costs, *usual(position, side, so_far)} - set(so_far)
    for straight, goal in sorted((position.board.distance(here, h), h) for h in goals):
        if away and straight > min(away.values()):  # No way round is shorter than the straight one.
            break
        away[goal] = way_to_go(position, side, goal, here)
    return tuple(sorted(h for h in away if away[h] == min(away.values())))


ALL_ADVANCE = reading(
    "retreated-attackers-advance",
    "10.14",
    "Attackers who retreated may not advance.",
    "They may, if their retreat ends next to the emptied hex (10.16B).",
)


@ALL_ADVANCE.overlay.amends(victorious)
def _winners_all_the_same(usual: Callable[..., Ruling[bool]], position: Pos, retreated: int) -> Ruling[bool]:
    if not retreated:
        return usual(position, retreated)
    text = yours("The attackers retreated, but any that are still next to an emptied hex may advance")
    return Ruling(True, (Reason("10.14A", text),))


DUG_IN_ATTACK = reading(
    "position-helps-attacker",
    "10.19.4",
    "An improved position raises PR only in defence.",
    "It also raises the PR of a unit that attacks out of it (13.2B).",
)
DUG_IN_ATTACK.overlay.amends(proficiency)(lambda usual, position, unit, defending: usual(position, unit, True))

WHOLE_ATTACK = reading(
    "causeway-halves-support",
    "10.19.9",
    "The causeway halves the troops who cross it, but not their fire support.",
    "When all the attackers cross it, it halves their fire support too.",
)


@WHOLE_ATTACK.overlay.amends(attack_total)
def _all_halved(usual: Callable[..., Ruling[int]], position: Pos, battle: Battle) -> Ruling[int]:
    if not all(across_causeway(position, battle, unit.hex) for unit in battle.assault(position)):
        return usual(position, battle)
    hexsides = {kind: sides for kind, sides in position.board.hexsides.items() if kind != "causeway"}
    whole = usual(position.but(board=replace(position.board, hexsides=hexsides)), battle)
    half = halved(position, whole.value)
    text = yours(f"The causeway halves the whole {whole.value}, with any fire support, to {half}")
    return Ruling(half, (*whole.reasons, Reason("10.19.9", text, amount=signed(half - whole.value))))


FERRY_RETREATS = reading(
    "ferry-winners-may-retreat",
    "10.15",
    "A battalion that clears the far bank by ferry must advance, so it pays its result in steps.",
    "It may pay by retreating, and then does not advance.",
)
FERRY_RETREATS.overlay.amends(bound_to_cross)(lambda usual, position, rights: {})
ANY_BATTALION = reading(
    "any-us-battalion-by-ferry",
    "9.8D",
    "Only a US infantry or Marine battalion attacks by ferry, as 10.19.8 has it.",
    "Any US battalion may, such as engineers.",
)


@ANY_BATTALION.overlay.amends(attacks_by_ferry)
def _of_any_type(usual: Callable[[Pos, Unit], bool], position: Pos, unit: Unit) -> bool:
    return usual(position, replace(unit, type="infantry"))


OVER_THE_SEA = reading(
    "attack-across-sea-hexsides",
    "9.5",
    "No attack crosses an all-sea hexside, except in a landing.",
    "A unit may attack across one, though it cannot advance across it.",
)


@OVER_THE_SEA.overlay.amends(out_of_reach)
def _across_the_water(
    usual: Callable[[Pos, Unit, Hex, bool], Iterable[Reason]], position: Pos, unit: Unit, target: Hex, several: bool
) -> Iterable[Reason]:
    if "sea" in position.board.between(unit.hex, target) and not afloat(position, unit):
        return ()
    return usual(position, unit, target, several)


HELD_OPEN = reading(
    "retreating-stacks-hold-hexes-open",
    "5.4A",
    "Stacks that retreat from one battle go at once, so none negates a zone for another.",
    "Each negates the zone in the hex that it starts from, for the others.",
)
HELD_OPEN.overlay.amends(without_other_stacks)(lambda usual, position, units, stack: position)

RIVER_ALL_ALONG = reading(
    "river-before-every-hex",
    "10.19.5",
    "A river counts if every attacker crosses it to reach any one defending hex.",
    "It counts only if every attacker crosses it to reach each defending hex.",
)


@RIVER_ALL_ALONG.overlay.amends(river_modifier)
def _before_them_all(usual: Callable[..., Ruling[int]], position: Pos, battle: Battle) -> Ruling[int]:
    found = usual(position, battle)
    dry = tuple(h for h in battle.targets if not usual(position, replace(battle, targets=(h,))).value)
    if not (found.value and dry):
        return found
    return Ruling(0, (Reason("10.19.5", yours(f"No river covers {listed(dry)}, so none counts"), dry),))


IDLE_INFANTRY = reading(
    "idle-infantry-gives-combined-arms",
    "10.21A",
    "For combined arms, the tanks and the infantry must both be in the battle.",
    "Tanks need only be stacked with infantry, which may stay out of the battle.",
)


@IDLE_INFANTRY.overlay.amends(combined_arms)
def _stacked_is_enough(
    usual: Callable[..., Ruling[tuple[str, ...]]], position: Pos, own: Sequence[Unit], enemies: Sequence[Unit]
) -> Ruling[tuple[str, ...]]:
    found = usual(position, own, enemies)
    beside = (foot for unit in own for foot in troops(position, unit.hex, unit.side) if foot.type in INFANTRY)
    wider = usual(position, [*own, *(foot for foot in beside if not foot.fought)], enemies)
    if found.value or not wider.value:
        return found
    text = yours(f"{wider.value[-1]} stays out of the battle, but is stacked with the tanks")
    return Ruling(wider.value, (*wider.reasons, Reason("10.21A", text, units=wider.value)))


LATE_FLAK = reading(
    "retreated-flak-still-fires",
    "10.13",
    "Flak that has retreated into a hex cancels no air points in a later battle there.",
    "It still cancels them, since that is no part of its combat factor.",
)
LATE_FLAK.overlay.amends(attack_fire)(
    lambda usual, position, battle: firepower(
        position, battle.guns(position), battle.air, battle.occupants(position), "11.2A"
    )
)

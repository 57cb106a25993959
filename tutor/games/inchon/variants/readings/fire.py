"""Other readings of artillery, shock and air power."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import signed
from tutor.games.inchon.model.counters import UN, Unit, enemy_of
from tutor.games.inchon.model.state import Pos, troops
from tutor.games.inchon.model.terrain import water_between
from tutor.games.inchon.play.battle import ships_that_add_to_shock
from tutor.games.inchon.rules.air_power import air_left
from tutor.games.inchon.rules.artillery import engaged_with, pinned_down, shares_result, shields_gun, silenced
from tutor.games.inchon.rules.attack import Battle, assault_troops, out_of_reach
from tutor.games.inchon.rules.control import airfield_retaken, airfields_grounded, points_today
from tutor.games.inchon.rules.sequence import reloading
from tutor.games.inchon.rules.shock import (
    SHOCK_THRESHOLD,
    Bombardment,
    close_ships,
    enough_to_shock,
    judge_weight,
    no_shock_check,
)
from tutor.games.inchon.rules.strength import WEAK_GUN_DEFENCE, defence_shocks, defence_total, defends_with_one
from tutor.games.inchon.variants.readings.wording import reading, reworded, yours

ENGAGED_GUNS = reading(
    "engaged-guns-cannot-bombard",
    "10.1A",
    "A gun next to the enemy may bombard the hexes beside it.",
    "A gun next to the enemy may not bombard at all.",
)


@ENGAGED_GUNS.overlay.amends(pinned_down)
def _engaged(usual: Callable[[Pos, Unit, Hex], Reason | None], position: Pos, gun: Unit, target: Hex) -> Reason | None:
    if not engaged_with(position, gun):
        return usual(position, gun, target)
    return fault("10.1A", yours(f"With an enemy next to it, {gun.id} cannot bombard"), units=[gun.id])


TWO_SHOTS = reading(
    "guns-fire-each-player-turn",
    "11.1",
    "A gun fires once in a game turn, attack and defence together.",
    "A land gun fires once in each player-turn. Ships still fire once a game turn (11.8A).",
    "guns-reload",
)


@TWO_SHOTS.overlay.amends(reloading)
def _reloaded(usual: Callable[..., tuple[str, ...]], position: Pos) -> tuple[str, ...]:
    guns = (u for u in position.units.values() if u.fired and not u.is_ship and position.phase == "shock-removal")
    return (*usual(position), *ids(guns))


@TWO_SHOTS.overlay.amends(silenced)
def _this_player_turn(usual: Callable[..., Reason | None], position: Pos, gun: Unit) -> Reason | None:
    reason = usual(position, gun)
    if reason and gun.fired and not gun.is_ship:
        return reworded(reason, f"{gun.id} has had its one shot for this player-turn")
    return reason


ONE_BETWEEN = reading(
    "lone-guns-share-one",
    "11.3C",
    f"Guns with no other troops in their hex defend with {WEAK_GUN_DEFENCE} each.",
    f"Guns with no other troops in their hex defend with {WEAK_GUN_DEFENCE} between them.",
)


@ONE_BETWEEN.overlay.amends(defence_total)
def _one_between(usual: Callable[..., Ruling[int]], position: Pos, battle: Battle) -> Ruling[int]:
    ruling = usual(position, battle)
    for hex_ in battle.targets:
        stack = [unit for unit in battle.defenders(position) if unit.hex == hex_]
        if len(stack) > 1 and all(unit.is_artillery for unit in stack):
            spare = (len(stack) - 1) * WEAK_GUN_DEFENCE
            text = yours(f"The guns in {hex_} have {WEAK_GUN_DEFENCE} between them")
            shared = Reason("11.3C", text, (hex_,), ids(stack), amount=signed(-spare))
            ruling = Ruling(ruling.value - spare, (*ruling.reasons, shared))
    return ruling


ELEVEN = reading(
    "shock-needs-eleven",
    "11.6",
    f"Exactly {SHOCK_THRESHOLD} factors are enough for shock, as the clarification says.",
    f"Shock needs more than {SHOCK_THRESHOLD} factors.",
    "ten-is-too-few",
)
ELEVEN.overlay.amends(enough_to_shock)(lambda usual, position, factors: usual(position, factors - 1))


@ELEVEN.overlay.amends(judge_weight)
def _too_few(usual: Callable[..., Ruling[bool]], position: Pos, plan: Bombardment) -> Ruling[bool]:
    ruling = usual(position, plan)
    if ruling.value:
        return ruling
    text = f"Too few factors: it takes more than {SHOCK_THRESHOLD} to shock"
    return verdict(reworded(reason, text) for reason in ruling.faults)


SHOCK_BOTH_WAYS = reading(
    "defence-support-shocks",
    "11.6",
    "Only the attacker's support causes shock.",
    "The defender's support does too: the attackers check after the battle.",
)


@SHOCK_BOTH_WAYS.overlay.amends(defence_shocks)
def _attackers_check(usual: Callable[..., Ruling[bool]], position: Pos, factors: int) -> Ruling[bool]:
    if not enough_to_shock(position, factors):
        return usual(position, factors)
    text = yours(f"With {factors} factors supporting the defence, the attackers check for shock after the battle")
    return Ruling(True, (Reason("11.6", text),))


AIR_STAYS = reading(
    "airfield-points-last-the-turn",
    "12.3C",
    "A lost airfield's points come off the track at once.",
    "The track is left alone until the next turn.",
)
AIR_STAYS.overlay.amends(airfields_grounded)(lambda usual, position, taken: ())


@AIR_STAYS.overlay.amends(air_left)
def _as_the_turn_began(usual: Callable[[Pos, Side], int], position: Pos, side: Side) -> int:
    flying = dict.fromkeys(position.state.airfields_flying or (), UN)
    return usual(position.but(control={**position.control, **flying}), side)


AIR_RETURNS = reading(
    "retaken-airfield-pays-at-once",
    "12.3C",
    "A retaken airfield's points come back from the next turn.",
    "They go back on the track as soon as it is retaken.",
)


@AIR_RETURNS.overlay.amends(airfield_retaken)
def _back_at_once(usual: Callable[[Pos, Hex], Ruling[Pos]], position: Pos, hex_: Hex) -> Ruling[Pos]:
    flying, left = position.state.airfields_flying, position.state.air_points
    if flying is None or left is None or hex_ in flying:
        return Ruling(position)
    points = points_today(position, hex_)
    text = yours(f"The airfield is retaken, and its {points} air points go back on the track")
    back = position.with_state(air_points=left + points, airfields_flying=(*flying, hex_))
    return Ruling(back, (Reason("12.3C", text, (hex_,)),))


NO_PR_NO_SHOCK = reading(
    "no-shock-without-pr",
    "14.4",
    "In the NKPA's Combat Phase of the Invasion Turn, a shock check still rolls against PR.",
    "With no PR in that phase there are no shock checks, so its bombardments do nothing.",
)


@NO_PR_NO_SHOCK.overlay.amends(no_shock_check)
def _nothing_to_roll_against(usual: Callable[..., Reason | None], position: Pos, unit: Unit) -> Reason | None:
    if position.phase != "invasion-combat":
        return usual(position, unit)
    return Reason("14.4", yours(f"No PR is used in this phase, so {unit.id} makes no shock check"), units=(unit.id,))


GUNS_ALONE = reading(
    "guns-attack-alone",
    "11.1",
    "Artillery only supports or bombards: an attack needs other troops.",
    "Artillery next to the enemy may attack with no other troops, which uses its shot.",
)


@GUNS_ALONE.overlay.amends(assault_troops)
def _guns_failing_troops(
    usual: Callable[[Pos, tuple[Unit, ...]], tuple[Unit, ...]], position: Pos, attackers: tuple[Unit, ...]
) -> tuple[Unit, ...]:
    return usual(position, attackers) or tuple(unit for unit in attackers if unit.is_artillery)


@GUNS_ALONE.overlay.amends(out_of_reach)
def _able_to_fire(
    usual: Callable[[Pos, Unit, Hex, bool], Iterable[Reason]], position: Pos, unit: Unit, target: Hex, several: bool
) -> Iterable[Reason]:
    silent = silenced(position, unit) if unit.is_gun else None
    return [silent] if silent else usual(position, unit, target, several)


FIRED_GUNS = reading(
    "fired-guns-defend-in-full",
    "11.1",
    f"A gun that has fired this turn defends with {WEAK_GUN_DEFENCE}.",
    "Stacked with other troops, it still defends with its own factor.",
)
FIRED_GUNS.overlay.amends(defends_with_one)(
    lambda usual, position, gun, stack: usual(position, replace(gun, fired=False), stack)
)
FERRY_IS_RIVER = reading(
    "ferry-does-not-tie-guns",
    "11.3B",
    "An enemy across a UN ferry ties a gun down, since that hexside can be crossed.",
    "The Han is impassable terrain, ferry or no ferry, so the gun stays free.",
)
FERRY_IS_RIVER.overlay.amends(shields_gun)(lambda usual, position, a, b: water_between(position, a, b))


ACROSS_WATER = reading(
    "guns-across-water-share-results",
    "11.3A",
    "A supporting gun escapes the result if an impassable hexside parts it from the enemy.",
    "A supporting gun next to the enemy shares the result, whatever lies between.",
)


@ACROSS_WATER.overlay.amends(shares_result)
def _adjacent_is_enough(usual: object, position: Pos, gun: Unit) -> bool:
    return not gun.is_ship and any(troops(position, h, enemy_of(gun.side)) for h in position.board.neighbours[gun.hex])


CLOSE_SUPPORT = reading(
    "close-ships-add-to-any-shock",
    "11.8B",
    "A ship beside its target adds to the shock roll only in a bombardment.",
    "It adds to the shock roll when it supports an attack too.",
)


@CLOSE_SUPPORT.overlay.amends(ships_that_add_to_shock)
def _close_in_support(usual: object, position: Pos, battle: Battle) -> tuple[str, ...]:
    near = (ship for h in battle.targets for ship in close_ships(position, battle.guns(position), h))
    return tuple(dict.fromkeys(near))

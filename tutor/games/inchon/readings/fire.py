"""Other readings of artillery, shock and air power."""

from collections.abc import Callable

from tutor.engine.position import ids
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import listed, signed
from tutor.games.inchon import control, shock, strength
from tutor.games.inchon.artillery import engaged_with, silenced
from tutor.games.inchon.attack import Battle
from tutor.games.inchon.components import Pos, Unit
from tutor.games.inchon.readings.listing import READINGS, reworded, yours
from tutor.games.inchon.sequence import reloading

ENGAGED_GUNS = READINGS.add(
    "engaged-guns-cannot-bombard",
    "10.1A",
    "A gun next to the enemy may bombard the hexes beside it.",
    "A gun next to the enemy may not bombard at all.",
)


@ENGAGED_GUNS.amends(shock.judge_bombardment)
def _engaged(usual: Callable[..., Ruling[bool]], position: Pos, plan: shock.Bombardment) -> Ruling[bool]:
    ruling = usual(position, plan)
    if not (engaged := ids(gun for gun in position.named(plan.guns) if engaged_with(position, gun))):
        return ruling
    barred = fault("10.1A", yours(f"With an enemy next to it, {listed(engaged)} cannot bombard"), units=engaged)
    return verdict([barred, *(reason for reason in ruling.faults if reason.rule != "10.1A")])


TWO_SHOTS = READINGS.add(
    "guns-fire-each-player-turn",
    "11.1",
    "A gun fires once in a game turn, attack and defence together.",
    "A land gun fires once in each player-turn. Ships still fire once a game turn (11.8A).",
    "guns-reload",
)


@TWO_SHOTS.amends(reloading)
def _reloaded(usual: Callable[..., tuple[str, ...]], position: Pos) -> tuple[str, ...]:
    guns = (u for u in position.units.values() if u.fired and not u.is_ship and position.phase == "shock-removal")
    return (*usual(position), *ids(guns))


@TWO_SHOTS.amends(silenced)
def _this_player_turn(usual: Callable[..., Reason | None], position: Pos, gun: Unit) -> Reason | None:
    reason = usual(position, gun)
    return reason and reworded([reason], "11.1", f"{gun.id} has had its one shot for this player-turn")[0]


ONE_BETWEEN = READINGS.add(
    "lone-guns-share-one",
    "11.3C",
    "Guns with no other troops in their hex defend with 1 each.",
    "Guns with no other troops in their hex defend with 1 between them.",
)


@ONE_BETWEEN.amends(strength.defence_total)
def _one_between(usual: Callable[..., Ruling[int]], position: Pos, battle: Battle) -> Ruling[int]:
    ruling = usual(position, battle)
    for hex_ in battle.targets:
        stack = [unit for unit in battle.defenders(position) if unit.hex == hex_]
        if (spare := len(stack) - 1) > 0 and all(unit.is_artillery for unit in stack):
            text = yours(f"The guns in {hex_} have 1 between them")
            shared = Reason("11.3C", text, (hex_,), ids(stack), amount=signed(-spare))
            ruling = Ruling(ruling.value - spare, (*ruling.reasons, shared))
    return ruling


ELEVEN = READINGS.add(
    "shock-needs-eleven",
    "11.6",
    "Exactly 10 factors are enough for shock, as the clarification says.",
    "Shock needs more than 10 factors.",
    "ten-is-too-few",
)
ELEVEN.amends(shock.enough_to_shock)(lambda usual, position, factors: usual(position, factors - 1))


@ELEVEN.amends(shock.judge_bombardment)
def _too_few(usual: Callable[..., Ruling[bool]], position: Pos, plan: shock.Bombardment) -> Ruling[bool]:
    reasons = [reason for reason in usual(position, plan).reasons if reason.fault or reason.rule != "11.6"]
    return verdict(reworded(reasons, "11.6", f"Too few factors: it takes more than {shock.THRESHOLD} to shock"))


SHOCK_BOTH_WAYS = READINGS.add(
    "defence-support-shocks",
    "11.6",
    "Only the attacker's support causes shock.",
    "The defender's support does too: the attackers check after the battle.",
)


@SHOCK_BOTH_WAYS.amends(strength.defence_shocks)
def _attackers_check(usual: Callable[..., Ruling[bool]], position: Pos, factors: int) -> Ruling[bool]:
    if not shock.enough_to_shock(position, factors):
        return usual(position, factors)
    text = yours(f"With {factors} factors supporting the defence, the attackers check for shock after the battle")
    return Ruling(True, (Reason("11.6", text),))


AIR_STAYS = READINGS.add(
    "airfield-points-last-the-turn",
    "12.3C",
    "A lost airfield's points come off the track at once.",
    "The track is left alone until the next turn.",
)
AIR_STAYS.amends(control.airfields_grounded)(lambda usual, position, taken: ())

NO_PR_NO_SHOCK = READINGS.add(
    "no-shock-without-pr",
    "14.4",
    "In the NKPA's Combat Phase of the Invasion Turn, a shock check still rolls against PR.",
    "With no PR in that phase there are no shock checks, so its bombardments do nothing.",
)


@NO_PR_NO_SHOCK.amends(shock.spared)
def _nothing_to_roll_against(usual: Callable[..., Reason | None], position: Pos, unit: Unit) -> Reason | None:
    if position.phase != "invasion-combat":
        return usual(position, unit)
    return Reason("14.4", yours(f"No PR is used in this phase, so {unit.id} makes no shock check"), units=(unit.id,))

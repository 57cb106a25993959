"""Rules 10.5-10.17 in order: one battle, from fire support to the last advance."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from tutor.engine.position import Side, ids
from tutor.engine.procedure import Fought, Note, Pick, Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.engine.words import listed
from tutor.games.inchon.model.charts import Loss, Result
from tutor.games.inchon.model.counters import enemy_of
from tutor.games.inchon.model.state import Pos, troops
from tutor.games.inchon.play.advance import offer_advance
from tutor.games.inchon.play.losses import take_result
from tutor.games.inchon.play.marks import battle_marks
from tutor.games.inchon.play.shock import roll_for_shock
from tutor.games.inchon.rules.advance import AdvanceRights, advance_length, bound_to_cross, victorious
from tutor.games.inchon.rules.air_power import air_left
from tutor.games.inchon.rules.artillery import fire_named, guns_of, shares_result
from tutor.games.inchon.rules.attack import Battle, judge_attack
from tutor.games.inchon.rules.knowledge import reveal
from tutor.games.inchon.rules.odds import battle_odds, read_table, visible_worksheet
from tutor.games.inchon.rules.shock import enough_to_shock, shock_modifier
from tutor.games.inchon.rules.strength import attack_fire, defence_fire, defence_shocks, mark_committed
from tutor.kit.actions import pick_action
from tutor.kit.menu import ask, told

Settle = Callable[[Pos, Battle, Result], Steps[Pos]]


def with_support(battle: Battle, pick: Pick) -> Battle:
    return replace(battle, support=pick.units, air=pick.number)


def with_defence_support(battle: Battle, pick: Pick) -> Battle:
    return replace(battle, defence_support=pick.units, defence_air=pick.number)


def _support(position: Pos, battle: Battle, side: Side, add: Callable[[Battle, Pick], Battle]) -> Steps[Battle]:
    """Asks a side for its fire support, if it has any to give."""

    def judge(position: Pos, pick: Pick) -> Ruling[bool]:
        if not (ruling := judge_attack(position, add(battle, pick))).value:
            return ruling
        given = fire_named(pick.units, pick.number) or "no fire support"
        return verdict([Reason("10.5B", f"The {side} adds {given}.", units=pick.units)])

    def candidates() -> Iterable[Pick]:
        groups = dict.fromkeys([(), *((gun,) for gun in guns), guns])
        return (Pick("support", group, number=points) for group in groups for points in sorted({0, air // 2, air}))

    engaged = (*battle.attackers, *ids(battle.occupants(position)))
    spare = (gun for gun in ids(guns_of(position, side)) if gun not in engaged)
    guns, air = tuple(gun for gun in spare if judge(position, Pick("support", (gun,))).value), air_left(position, side)
    if not guns and not air:
        return battle
    commit = pick_action(
        position,
        "support",
        "Commit",
        "Pick any guns and air points, or none.",
        guns,
        judge,
        when=True,
        most=air,
        number_label="Air points",
        candidates=candidates,
        guide=lambda pick: battle_marks(position, add(battle, pick)),
        preview=lambda pick: visible_worksheet(position, add(battle, pick), side),
    )
    first = side == battle.side(position)
    prompt = "The attacker names its fire support first." if first else "Now the defender names its fire support."
    return add(battle, (yield from ask(position, side, prompt, "11.2C", commit, marks=battle_marks(position, battle))))


def roll_on_table(position: Pos, battle: Battle) -> Steps[Result]:
    side = battle.side(position)
    odds, marks = battle_odds(position, battle), battle_marks(position, battle)
    yield Note(position, odds.sheet.reasons, sheet=odds.sheet)
    prompt = f"Roll on the {odds.column} column. Low is good for the attacker."
    roll = yield Roll(position, side, prompt, "10.5F", battle.attackers, marks=marks, sheet=odds.sheet)
    cell, reason, sheet = read_table(position, odds, roll.number)
    fought = Fought(side, odds.sheet.chances, str(cell.value))
    yield Note(position, (replace(reason, hexes=battle.targets),), pause=True, sheet=sheet, fought=fought)
    result: Result = cell.value
    return result


@part
def ships_that_add_to_shock(position: Pos, battle: Battle) -> tuple[str, ...]:
    """None: 11.8B gives its modifier to ships that bombard."""
    return ()


def fight(position: Pos, battle: Battle, settle: Settle | None = None) -> Steps[Pos]:
    """`settle` applies the result, where that is not done in the usual way."""
    side = battle.side(position)
    battle = yield from _support(position, battle, side, with_support)
    position = reveal(position, (*battle.attackers, *battle.support, *ids(battle.occupants(position))))
    battle = yield from _support(position, battle, enemy_of(side), with_defence_support)
    position = reveal(position, battle.defence_support)
    result = yield from roll_on_table(position, battle)

    defenders, factors = ids(battle.occupants(position)), attack_fire(position, battle).value
    attackers, answering = ids(battle.assault(position)), defence_fire(position, battle).value
    ships = ships_that_add_to_shock(position, battle)
    position = yield from (settle or apply_result)(position, battle, result)
    if enough_to_shock(position, factors) and position.named(defenders):
        drm = shock_modifier(position, factors, ships)
        text = f"The attack had {factors} factors of support, so the defenders check for shock wherever they now stand."
        yield Note(position, (Reason("11.6", text, units=ids(position.named(defenders))), *drm.reasons))
        position = yield from roll_for_shock(position, side, defenders, drm.value)
    if defence_shocks(position, answering).value and position.named(attackers):
        position = yield from _shock_attackers(position, side, ids(position.named(attackers)), answering)
    return position


def _shock_attackers(before: Pos, side: Side, attackers: tuple[str, ...], factors: int) -> Steps[Pos]:
    drm = shock_modifier(before, factors)
    yield Note(before, (*(replace(r, units=attackers) for r in defence_shocks(before, factors).reasons), *drm.reasons))
    position = yield from roll_for_shock(before, enemy_of(side), attackers, drm.value)
    if position.phase != "combat":  # The Invasion Turn has no Shock Removal Phase to outlast (14.11).
        return position
    fresh = ids(unit for unit in position.named(attackers) if unit.shocked and not before.units[unit.id].shocked)
    return position.with_state(newly_shocked=(*position.state.newly_shocked, *fresh))


def apply_result(before: Pos, battle: Battle, result: Result) -> Steps[Pos]:
    """The defender takes its result, then the attacker (10.9), and then the winner may advance."""
    side, defenders = battle.side(before), battle.occupants(before)
    exposed = tuple(gun for gun in battle.guns(before) if shares_result(before, gun))
    attackers, position = battle.assault(before) + exposed, mark_committed(before, battle)
    if result.attacker != Loss() and exposed:
        text = f"Supporting artillery next to the enemy shares the attacker's result: {listed(ids(exposed))}."
        yield Note(position, (Reason("11.3A", text, units=ids(exposed)),))
    if Loss() not in (result.attacker, result.defender):
        yield Note(position, (Reason("10.9", "The defender takes its whole result before the attacker starts."),))
    position, fell_back = yield from take_result(position, ids(defenders), result.defender, "defender")
    emptied = [h for h in battle.targets if not troops(position, h, enemy_of(side))]
    wiped_out = {h: not fell_back or not position.named(ids(troops(before, h, enemy_of(side)))) for h in emptied}
    vacated = {h: advance_length(position, fell_back, wiped_out[h]) for h in emptied}
    bound = ids(unit for unit in battle.assault(before) if battle.ferry_of(before, unit))
    rights = AdvanceRights(ids(attackers), vacated, bound)
    rooted = bound_to_cross(position, rights)
    position, repulsed = yield from take_result(position, ids(attackers), result.attacker, "attacker", rooted=rooted)
    if emptied:
        won = victorious(position, repulsed)
        yield from told(position, *won.reasons)
        if won.value:
            return (yield from offer_advance(position, rights))
    left = {unit.hex: 1 for unit in attackers if not troops(position, unit.hex, side)}
    if left and result.defender == Loss():
        return (yield from offer_advance(position, AdvanceRights(ids(battle.defenders(before)), left, defending=True)))
    return position

"""The Assault Subphase, one fire at a time."""

from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.procedure import Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.games.yalu.model.counters import COMMUNIST, UN, enemy_of, names
from tutor.games.yalu.model.state import Attack, Pos, troops
from tutor.games.yalu.play.advancing import advance
from tutor.games.yalu.play.conscription import remove_strays
from tutor.games.yalu.play.fire_results import resolve_fire
from tutor.games.yalu.play.firing import fire_action
from tutor.games.yalu.play.marks import attack_marks
from tutor.games.yalu.play.supporting import add_support, ask_support
from tutor.games.yalu.rules import attack_supply, support
from tutor.games.yalu.rules.advances import AFTER_ASSAULT, victors
from tutor.games.yalu.rules.assault import chance_to_assault, idle_wave_losses, is_last, wave_losses
from tutor.games.yalu.rules.designation import rewritten, support_is_declared
from tutor.games.yalu.rules.fire import Fire, attack_by
from tutor.games.yalu.rules.neutralization import destroy
from tutor.games.yalu.rules.support import Pool
from tutor.kit.actions import button
from tutor.kit.menu import ask, choose, told


@part
def settled(position: Pos, attack: Attack, fire: Fire) -> Steps[tuple[Pos, Attack]]:
    """The books, as a roll is about to be made."""
    yield from ()
    return position, attack


def _draw_on(position: Pos, attack: Attack, fire: Fire) -> Steps[tuple[Attack, Fire]]:
    """Gives a fire what was committed to its attack, asking first if another fire could use it."""
    last = is_last(position, attack, fire)
    if attack.artillery:
        menu = (button("artillery", "Use the artillery"), button("done", "Keep it for a later fire"))
        prompt = "The artillery marker helps only one fire at this hex."
        if last or (yield from ask(position, COMMUNIST, prompt, "11.5.4", menu)).verb == "artillery":
            return replace(attack, artillery=0), replace(fire, artillery=attack.artillery)
    pool, air = support.backed(position, fire).support, attack.air
    if (pool or air) and not last:
        pick = yield from ask_support(position, fire, Pool(pool, air, committed=True))
        pool, air = tuple(id_ for id_ in pool if id_ in pick.units), pick.number
    kept = tuple(id_ for id_ in attack.support if id_ not in pool)
    return replace(attack, support=kept, air=attack.air - air), replace(fire, support=pool, air=air)


def _occupy(position: Pos, hex_: Hex) -> Steps[Pos]:
    attacks = [attack for attack in position.state.attacks if hex_ in attack.hexes]
    position = yield from advance(position, hex_, victors(position, hex_), AFTER_ASSAULT)
    if (prize := sum(attack.prize for attack in attacks)) and troops(position, hex_, COMMUNIST):
        position = attack_supply.gain(position, prize)
        for rule, whose in (("11.2.3", "US"), ("11.2.4", "ROK")):
            if any(u.hex == hex_ and u.nation == whose and u.lost == position.turn for u in position.state.dead):
                text = f"The Communists take the stores of the {whose} troops destroyed in {hex_}."
                yield from told(position, Reason(rule, text, (hex_,)))
        yield from told(
            position, Reason("11.1", f"That is {prize} ASP more, and {attack_supply.asp_left(position)} in all.")
        )
    return position


def _assault(position: Pos, fire: Fire) -> Steps[Pos]:
    attack = attack_by(position, fire.firers[0])
    assert attack
    if fire.side == UN and not support_is_declared(position):
        after, (position, fire) = attack, (yield from add_support(position, fire))
    else:
        after, fire = yield from _draw_on(position, attack, fire)
    position, after = yield from settled(position, after, fire)
    position = yield from resolve_fire(position, fire)
    prize = sum(attack_supply.booty(position, unit) for unit in fire.targets if unit.id not in position.units)
    position = rewritten(position, attack, replace(after, prize=after.prize + prize))
    if lost := wave_losses(position, fire):
        text = f"Whatever the result, the wave is spent. Destroyed: {names(lost)}."
        position = yield from told(destroy(position, lost), Reason("10.9.6", text))
    position = yield from remove_strays(position)
    for hex_ in fire.hexes:
        if not troops(position, hex_, enemy_of(fire.side)):
            position = yield from _occupy(position, hex_)
    return (yield from remove_strays(position))


def assault_once(position: Pos) -> Steps[Pos | None]:
    chance = chance_to_assault(position)
    if not chance.aims:
        return None
    prompt = "Resolve your attacks, in any order."
    menu = fire_action(chance, _assault), button("done", "Call off the rest")
    return (yield from choose(position, position.side, prompt, "10.7.1", menu, marks=attack_marks(position)))


def end_assaults(position: Pos) -> Steps[Pos]:
    lost = idle_wave_losses(position)
    position = yield from told(destroy(position, lost.value), *lost.reasons)
    position = yield from remove_strays(position)
    marked = [unit.id for unit in position.units.values() if unit.surprised or unit.bombarded or unit.rounded]
    return position.updating(marked, surprised=False, bombarded=False, rounded=False).with_state(attacks=())

"""10.6 to 10.9: the Defensive Fire and Assault Subphases, one fire at a time."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Offer, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault, verdict
from tutor.engine.words import listed
from tutor.engine.worksheet import Worksheet
from tutor.games.yalu import attack_supply, support
from tutor.games.yalu.aiming import Shoot, able_attackers
from tutor.games.yalu.components import COMMUNIST, UN, Attack, Pos, Unit, enemy_of, names, troops
from tutor.games.yalu.conscripts import remove_strays
from tutor.games.yalu.defensive_fire import cannot_defend, judge_defence
from tutor.games.yalu.designation import attack_marks, rewritten, support_is_declared, whole_fire
from tutor.games.yalu.fire import (
    Fire,
    FireKind,
    attack_by,
    fire_marks,
    reckon,
)
from tutor.games.yalu.menu import button, told
from tutor.games.yalu.neutralization import destroy
from tutor.games.yalu.results import advance, roll_fire, spend_conscripts, suffer
from tutor.games.yalu.weather import air_left


def _support_choice(position: Pos, fire: Fire, pool: Sequence[str], air: int, declared: bool) -> Choice:
    """`pool` names each unit once for each factor that it can give."""
    rule, guns = "12.1.3" if fire.is_assault else "10.6.2", tuple(dict.fromkeys(pool))

    def judge(pick: Pick) -> Iterable[Reason]:
        yield from support.judge_support(position, fire, position.named(pick.units))
        if declared and (others := [id_ for id_ in pick.units if id_ not in guns]):
            yield fault("10.5.6", f"Not committed to this attack: {listed(others)}.", units=others)
        yield from support.judge_air(position, pick.number, air)
        yield Reason(
            rule, "The UN adds its support before the roll." if pick.units or pick.number else "No support is added."
        )

    def preview(pick: Pick) -> Worksheet:
        given = tuple(id_ for id_ in pool if id_ in pick.units)
        return reckon(position, replace(fire, support=given, air=pick.number)).sheet

    offer = Offer(
        verb="support",
        label="Add this support, and fire",
        how="Click any support units, and give a number of air units.",
        group="any",
        units=guns,
        most=air,
        number_label="Air units",
        check=lambda pick: verdict(judge(pick)),
        preview=preview,
        candidates=lambda: (
            Pick("support", units, number=n) for units in dict.fromkeys(((), guns)) for n in range(air + 1)
        ),
    )
    return Choice(position, UN, "Add support to this fire?", (offer,), rule, fire_marks(fire.firers, fire.hexes))


def _add_support(position: Pos, fire: Fire) -> Steps[tuple[Pos, Fire]]:
    pool = support.in_full(position, support.at_hand(position, fire))
    if fire.side != UN or not (pool or air_left(position)):
        return position, fire
    pick = yield _support_choice(position, fire, pool, air_left(position), declared=False)
    given = yield from support.allot(position, position.named(pick.units))
    return support.use(position, given, pick.number), replace(fire, support=given, air=pick.number)


def _resolve(position: Pos, fire: Fire) -> Steps[Pos]:
    result = yield from roll_fire(position, fire)
    position = position.updating(ids(fire.firers), fired=True).updating(ids(fire.targets), targeted=True)
    position = yield from suffer(position, position.named(ids(fire.targets)), result)
    return (yield from spend_conscripts(position, fire.firers))


def defend_once(position: Pos) -> Steps[Pos | None]:
    side = enemy_of(position.side)
    attacked = dict.fromkeys(h for attack in position.state.attacks for h in attack.hexes)
    ready = [u for h in attacked for u in troops(position, h, side) if not cannot_defend(position, u)]
    shoot = Shoot(position, side, ready, lambda _: "defensive-fire", lambda a, b: judge_defence(position, a, b))
    if not shoot.aims:
        yield from told(position, *[Reason("10.6.1", "No defender is left with a target to fire at.")] * bool(attacked))
        return None
    prompt, offers = "Your units under attack may fire first.", (shoot.offer(), button("done", "End defensive fire"))
    pick = yield Choice(position, side, prompt, offers, "10.6.1", attack_marks(position))
    if pick.verb == "done":
        return None
    position, fire = yield from _add_support(position, (yield from shoot.single_out(pick)))
    position = yield from remove_strays((yield from _resolve(position, fire)))
    if emptied := [h for h in fire.hexes if not troops(position, h, enemy_of(side))]:
        yield from told(position, Reason("10.6.4", f"Defenders never advance, so {listed(emptied)} stays empty."))
    return position


def _judge_assault(position: Pos, firers: Sequence[Unit], targets: Sequence[Unit]) -> Iterable[Reason]:
    attack = attack_by(position, firers[0])
    for unit in firers:
        own = attack_by(position, unit)
        if own is None or unit.neutralized:
            why = "was neutralized by defensive fire" if own else "was not designated to attack"
            yield fault("10.7.2", f"{unit.id} {why}, so it cannot assault.", units=[unit.id])
        elif unit.fired:
            yield fault("10.1.2", f"{unit.id} has fired once already.", units=[unit.id])
        elif own != attack or any(target.hex not in own.hexes for target in targets):
            yield fault("10.7.1", f"{unit.id} was designated to attack {listed(own.hexes)}.", own.hexes, [unit.id])
    yield Reason("10.7.1", "Attacks are resolved in whatever order the attacker likes.")


@part
def as_resolved(position: Pos, attack: Attack) -> FireKind:
    return attack.kind


@part
def settled(position: Pos, attack: Attack, fire: Fire) -> Steps[tuple[Pos, Attack]]:
    """The books, as a roll is about to be made."""
    yield from ()
    return position, attack


def is_last(position: Pos, attack: Attack, fire: Fire) -> bool:
    """Does this fire leave the attack with nobody to fire, or nobody to fire at?"""
    targets = [unit for unit in whole_fire(position, attack).targets if not unit.targeted]
    return len(fire.firers) >= len(able_attackers(position, attack)) or len(fire.targets) >= len(targets)


def _draw_on(position: Pos, attack: Attack, fire: Fire) -> Steps[tuple[Attack, Fire]]:
    """Gives a fire what was committed to its attack, asking first if another fire could use it."""
    last = is_last(position, attack, fire)
    if attack.artillery:
        offers = (button("artillery", "Use the artillery"), button("done", "Keep it for a later fire"))
        prompt = "The artillery marker helps only one fire at this hex."
        if last or (yield Choice(position, COMMUNIST, prompt, offers, "11.5.4")).verb == "artillery":
            return replace(attack, artillery=0), replace(fire, artillery=attack.artillery)
    placed = ids(u for u in position.named(attack.support) if not support.placed_to_support(position, u, fire).fault)
    pool, air = tuple(id_ for id_ in attack.support if id_ in placed), attack.air
    if (pool or air) and not last:
        pick = yield _support_choice(position, fire, pool, air, declared=True)
        pool, air = tuple(id_ for id_ in pool if id_ in pick.units), pick.number
    kept = tuple(id_ for id_ in attack.support if id_ not in pool)
    return replace(attack, support=kept, air=attack.air - air), replace(fire, support=pool, air=air)


@part
def wave_losses(position: Pos, fire: Fire) -> Sequence[Unit]:
    return position.named(ids(fire.firers)) if fire.kind == "human-wave" else ()


def _occupy(position: Pos, hex_: Hex) -> Steps[Pos]:
    attacks = [attack for attack in position.state.attacks if hex_ in attack.hexes]
    entitled = [u for attack in attacks for u in position.named(attack.units) if u.fired and not u.moved]
    position = yield from advance(position, hex_, entitled, "10.8.1", "units that fired on the hex")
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


def _assault(position: Pos, attack: Attack, fire: Fire) -> Steps[Pos]:
    if fire.side == UN and not support_is_declared(position):
        after, (position, fire) = attack, (yield from _add_support(position, fire))
    else:
        after, fire = yield from _draw_on(position, attack, fire)
    position, after = yield from settled(position, after, fire)
    position = yield from _resolve(position, fire)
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
    def kind(firers: Sequence[Unit]) -> FireKind:
        attack = attack_by(position, firers[0])
        return as_resolved(position, attack) if attack else "supplied"

    ready = [unit for attack in position.state.attacks for unit in able_attackers(position, attack)]
    shoot = Shoot(position, position.side, ready, kind, lambda a, b: _judge_assault(position, a, b))
    if not shoot.aims:
        return None
    prompt, offers = "Resolve your attacks, in any order.", (shoot.offer(), button("done", "Call off the rest"))
    pick = yield Choice(position, position.side, prompt, offers, "10.7.1", attack_marks(position))
    if pick.verb == "done":
        return None
    fire = yield from shoot.single_out(pick)
    attack = attack_by(position, fire.firers[0])
    assert attack
    return (yield from _assault(position, attack, fire))

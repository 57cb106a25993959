"""OCS 9.2: one combat, from its supply to the advance."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tutor.engine.position import by_hex, ids
from tutor.engine.procedure import TWO_DICE, Choice, Note, Offer, Pick, Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.engine.words import counted, listed
from tutor.games.forgotten_war.components import Pos, Unit, troops
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.attack import Battle, battle_marks, defenders_of
from tutor.games.forgotten_war.series.breakdowns import shed, shed_offer
from tutor.games.forgotten_war.series.charts import Result
from tutor.games.forgotten_war.series.citing import bars, says
from tutor.games.forgotten_war.series.control import go
from tutor.games.forgotten_war.series.losses import disorganize, steps_of, take_losses
from tutor.games.forgotten_war.series.odds import (
    after_surprise,
    leaders,
    obstacles,
    read_shift,
    read_surprise,
    read_table,
    reckon,
    settled,
    stack_strength,
)
from tutor.games.forgotten_war.series.offering import one_of, told
from tutor.games.forgotten_war.series.paying import supply_attack, supply_defence
from tutor.games.forgotten_war.series.retreat import Rout, legal_paths, retreat
from tutor.games.forgotten_war.series.strength import action_rating
from tutor.games.forgotten_war.series.terrain import spelled, terrains


class Borne(NamedTuple):
    """One side's part of a result, once it is taken."""

    position: Pos
    retreated: bool
    short: bool
    """It had too few steps for its options."""


def foreseen(position: Pos, battle: Battle) -> Battle:
    """With the defender paying for all the supply that it can."""
    defenders = defenders_of(position, battle)
    return replace(battle, unpaid=frozenset(ids(defenders)) - supply_defence(position, defenders).value[1])


def fight(position: Pos, battle: Battle) -> Steps[Pos]:
    moving = battle.attackers if battle.kind == "overrun" else ()
    position = yield from told(supply_attack(position, position.named(battle.attackers), moving))
    position, battle = yield from _supply_defence(position, battle)
    lead = yield from _name_lead(position, position.named(battle.attackers))
    defence_lead = yield from _name_lead(position, defenders_of(position, battle))
    battle = yield from _choose_terrain(position, replace(battle, lead=lead, defence_lead=defence_lead))
    result = yield from _roll(position, battle)
    return (yield from apply_result(position, battle, result))


def _supply_defence(position: Pos, battle: Battle) -> Steps[tuple[Pos, Battle]]:
    defenders = defenders_of(position, battle)
    supplied = supply_defence(position, defenders)
    (after, paid), everyone = supplied.value, frozenset(ids(defenders))
    labels = {"default": "Use combat supply", "withhold": "Withhold it: half strength"} if paid else {"withhold": ""}
    prompt = f"{battle.target} is attacked. Does it use combat supply?"
    if (yield from one_of(position, defenders[0].side, prompt, "9.5", labels)) == "withhold":
        yield Note(
            position,
            (says("9.5", f"{battle.target} defends with no combat supply, at half strength.", [battle.target]),),
        )
        return position, replace(battle, unpaid=everyone)
    yield Note(after, supplied.reasons)
    return after, replace(battle, unpaid=everyone - paid)


def _name_lead(position: Pos, units: Sequence[Unit]) -> Steps[str]:
    able = leaders(position, units)
    if len(able) == 1:
        return able[0].id

    def check(pick: Pick) -> Ruling[bool]:
        unit = position.units[pick.units[0]]
        if unit not in units:
            return verdict([bars("9.6", f"{unit.id} is not one of your units in this combat.", units=[unit.id])])
        return verdict(
            [] if unit in able else filter(None, [hooks.lead_fault(position, unit, by_hex(units)[unit.hex])])
        )

    tries = [Pick("lead", (unit.id,)) for unit in able]
    offers = (
        Offer(
            verb="lead",
            label="Lead",
            how="Click a unit.",
            group="one",
            units=ids(able),
            check=check,
            candidates=lambda: tries,
        ),
        Offer(verb="default", label=f"{able[0].id} leads (AR {action_rating(position, able[0])})"),
    )
    prompt = "Name the lead unit. It gives its action rating, and takes the first loss."
    pick = yield Choice(position, units[0].side, prompt, offers, "OCS 9.6")
    return able[0].id if pick.verb == "default" else pick.units[0]


def _choose_terrain(position: Pos, battle: Battle) -> Steps[Battle]:
    best, side = settled(position, battle), defenders_of(position, battle)[0].side

    def ask(prompt: str, rule: str, usual: str, rows: Sequence[str]) -> Steps[str]:
        labels = {"default": f"{spelled(usual).title()} (the best)"} | {
            r: spelled(r).title() for r in rows if r != usual
        }
        verb = yield from one_of(position, side, prompt, rule, labels)
        return usual if verb == "default" else verb

    against = dict(best.against)
    for hex_, stack in by_hex(position.named(battle.attackers)).items():
        rows = obstacles(position, battle, hex_)
        if len({stack_strength(position, battle, stack, row) for row in rows}) > 1:
            against[hex_] = yield from ask(f"Pick what the attackers in {hex_} must face.", "9.4b", against[hex_], rows)
    best = settled(position, replace(battle, against=against))
    own = yield from ask(
        "Pick the terrain that you defend in.", "9.4c", best.terrain, terrains(position, battle.target)
    )
    return replace(best, terrain=own)


def _roll(position: Pos, battle: Battle) -> Steps[Result]:
    found, side, marks = reckon(position, battle), position.units[battle.lead].side, battle_marks(position, battle)
    yield Note(position, found.sheet.reasons, sheet=found.sheet)
    roll = yield Roll(position, side, "Roll two dice for surprise.", "OCS 9.8", (), TWO_DICE, marks, found.sheet)
    sign, column = read_surprise(position, found, roll.number), found.column
    yield Note(position, sign.reasons)
    if sign.value:
        die = yield Roll(position, side, "Roll one die for the columns that surprise shifts.", "OCS 9.8", marks=marks)
        shift = read_shift(position, found, sign.value * die.number)
        column = shift.value
        yield Note(position, shift.reasons)
    sheet = after_surprise(position, found, column)
    roll = yield Roll(position, side, "Roll two dice on the Combat Table.", "OCS 9.9", (), TWO_DICE, marks, sheet)
    result, row = (
        read_table(position, found, column, roll.number),
        position.charts["combat"].row_for(roll.number + found.drm),
    )
    yield Note(position, (*result.reasons, in_words(result.value)), pause=True, sheet=replace(sheet, rows=(row,)))
    return result.value


def in_words(result: Result) -> Reason:
    def half(who: str, loss: int, options: int) -> str:
        parts = [f"loses {counted(loss, 'step')}"] * bool(loss) + [f"has {counted(options, 'option')}"] * bool(options)
        return f"The {who} {listed(parts) or 'is unharmed'}."

    words = [
        half("attacker", result.attacker_loss, result.attacker_options),
        half("defender", result.defender_loss, result.defender_options),
    ]
    words += ["The defenders are disorganized."] * result.dg
    return says("9.10", " ".join(words))


def _bear(
    position: Pos, units: Sequence[str], lead: str, loss: int, options: int, rout: Rout, ways: str
) -> Steps[Borne]:
    """`ways` to take the options: `both`, `losses` alone, or `ignore` them as well."""
    hit: list[str] = []
    position = yield from take_losses(position, units, loss, "9.11c", lead=lead, spread=True, hit=hit)
    left = position.named(units)
    if not (options and left):
        return Borne(position, False, bool(options))
    labels = {"ignore": "Ignore the options"} if ways == "ignore" else {}
    labels["stand"] = f"Stand, and lose {counted(options, 'step')}"
    for hexes in range(1, options + 1) if ways != "losses" else ():
        price = f", and lose {counted(options - hexes, 'step')}" * (hexes < options)
        trapped = not any(legal_paths(position, [unit], replace(rout, length=hexes)) for unit in left)
        if options - hexes < steps_of(position, units) and not trapped:
            labels[f"retreat-{hexes}"] = f"Retreat {counted(hexes, 'hex')}{price}"
        elif options - hexes < steps_of(position, units):
            labels[f"perish-{hexes}"] = f"Retreat {counted(hexes, 'hex')} with no way open: all are lost"
    prompt = f"{counted(options, 'option')} for {listed(ids(left))}: each is a step lost or a hex retreated."
    offers = tuple(Offer(verb=verb, label=label, picked=ids(left)) for verb, label in labels.items())
    verb = (yield Choice(position, left[0].side, prompt, offers, "OCS 9.10b")).verb if offers[1:] else "stand"
    if verb == "ignore":
        return Borne(position, False, False)
    hexes = 0 if verb == "stand" else int(verb[-1])
    short = options - hexes > steps_of(position, units)
    position = yield from take_losses(position, units, options - hexes, "9.11c", lead=lead, spread=True, hit=hit)
    if hexes:
        position = yield from retreat(position, units, replace(rout, length=hexes))
    return Borne(position, bool(hexes), short)


@part
def may_ignore_options(position: Pos, attacker: Borne) -> bool:
    return attacker.retreated or attacker.short


def apply_result(position: Pos, battle: Battle, result: Result) -> Steps[Pos]:
    attackers, defenders = position.named(battle.attackers), defenders_of(position, battle)
    bases, ways = frozenset(unit.hex for unit in attackers), "losses" if battle.kind == "beach" else "both"
    rout = Rout(0, frozenset([battle.target]))
    if battle.kind == "beach" and result.attacker_options:
        yield Note(position, (says("18.6", "Nobody retreats from a beach, so the attacker's options are losses."),))
    ours = yield from _bear(
        position, battle.attackers, battle.lead, result.attacker_loss, result.attacker_options, rout, ways
    )
    position, ways = ours.position, "both"
    reserves = ids(unit for unit in defenders if unit.marker == "reserve")
    if reserves and (result.defender_loss or result.defender_options or result.dg):
        position = position.updating(reserves, marker=None)
        yield Note(
            position, (says("5.7d", f"Any result strips the Reserve marker from {listed(reserves)}.", units=reserves),)
        )
    if result.dg:
        position = disorganize(position, battle.target, defenders[0].side)
    if result.defender_options and may_ignore_options(position, ours):
        cause, ways = "retreated" if ours.retreated else "had too few steps for its options", "ignore"
        yield Note(position, (says("9.10c", f"The attacker {cause}, so the defender may ignore its own options."),))
    rout = Rout(0, bases - {battle.target})
    theirs = yield from _bear(
        position, ids(defenders), battle.defence_lead, result.defender_loss, result.defender_options, rout, ways
    )
    position = theirs.position
    if result.exploit is not None:
        position = yield from told(_exploit(position, battle, attackers, result.exploit, ours.retreated))
    survivors = position.named(battle.attackers)
    if survivors and not ours.retreated and not troops(position, battle.target, defenders[0].side):
        position = yield from _advance(position, battle, survivors)
    return position


@part
def exploit_bar(position: Pos, battle: Battle, attackers: Sequence[Unit], retreated: bool) -> Reason | None:
    hexes = sorted({unit.hex for unit in attackers})
    if battle.kind == "overrun":
        return says("8.1f", "An overrun never earns an Exploit marker.")
    if position.phase == "exploitation":
        return says("9.13", "Only an attack in the Combat Phase earns Exploit markers.")
    if retreated:
        return says("9.10d", "The attacker retreated, which cancels the exploit result.")
    if len(hexes) > 2 or position.board.distance(hexes[0], hexes[-1]) > 1:
        return says("9.13", "No Exploit markers: the attack did not come from one hex, or two that touch.", hexes)
    return None


def _exploit(position: Pos, battle: Battle, attackers: Sequence[Unit], rating: int, retreated: bool) -> Ruling[Pos]:
    if refusal := exploit_bar(position, battle, attackers, retreated):
        return Ruling(position, (refusal,))
    earning = ids(u for u in position.named(battle.attackers) if u.marker != "dg" and u.ar >= rating)
    text = f"Attackers with AR {rating} or better that are not DG earn Exploit markers: {listed(earning) or 'none'}."
    return Ruling(position.updating(earning, marker="exploit"), (says("9.13", text, units=earning),))


def _advance(position: Pos, battle: Battle, able: Sequence[Unit]) -> Steps[Pos]:
    units, target = ids(able), battle.target
    if battle.kind == "regular":

        def check(pick: Pick) -> Ruling[bool]:
            if pick.units and set(pick.units) <= set(units) and pick.hexes in ((), (target,)):
                return Ruling(True)
            return verdict(
                [bars("9.12g", f"Only those that attacked may advance, into {target} and no farther.", units=units)]
            )

        tries = [Pick("advance", group, (target,)) for group in dict.fromkeys((units, *((id_,) for id_ in units)))]
        offers = (
            Offer(
                verb="advance",
                label="Advance",
                how="Pick who goes.",
                group="any",
                units=units,
                picked=units,
                check=check,
                candidates=lambda: tries,
            ),
            *shed_offer(position, able),
            Offer(verb="done", label="Stay"),
        )
        pick = yield Choice(position, able[0].side, f"{target} is empty. Advance into it?", offers, "OCS 9.12g")
        if pick.verb == "done":
            return position
        if pick.verb == "detach":
            position, child = yield from shed(position, pick.units[0])
            return (yield from _advance(position, battle, position.named((*units, child))))
        units = pick.units
    rule = {"regular": "9.12g", "overrun": "8.1d", "beach": "18.6"}[battle.kind]
    yield Note(position, (says(rule, f"Into {target}, for no MP: {listed(units)}.", [target], units),))
    return (yield from go(position.updating(units, aboard=""), units, [target]))

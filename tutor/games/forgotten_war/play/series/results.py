"""OCS 9.10 and 9.12g: carrying out a combat's result, and the advance."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.ruling import Ruling, verdict
from tutor.engine.words import counted, listed
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.series.charts import Result
from tutor.games.forgotten_war.model.state import Pos, troops
from tutor.games.forgotten_war.play.actions import told
from tutor.games.forgotten_war.play.series.breakdowns import shed, shed_offer
from tutor.games.forgotten_war.play.series.capture import go
from tutor.games.forgotten_war.play.series.losses import take_losses
from tutor.games.forgotten_war.play.series.retreat import retreat
from tutor.games.forgotten_war.rules.series.attack import Battle, defenders_of
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.losses import disorganize, steps_of
from tutor.games.forgotten_war.rules.series.results import Borne, earn_exploit, may_ignore_options
from tutor.games.forgotten_war.rules.series.retreat import Rout, legal_paths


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
        position = yield from told(earn_exploit(position, battle, attackers, result.exploit, ours.retreated))
    survivors = position.named(battle.attackers)
    if survivors and not ours.retreated and not troops(position, battle.target, defenders[0].side):
        position = yield from _advance(position, battle, survivors)
    return position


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

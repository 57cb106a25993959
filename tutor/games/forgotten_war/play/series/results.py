"""OCS 9.10 and 9.12g: carrying out a combat's result, and the advance."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import counted, listed
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.series.charts import Result
from tutor.games.forgotten_war.model.state import Pos, troops
from tutor.games.forgotten_war.play.actions import together_or_alone
from tutor.games.forgotten_war.play.series.breakdowns import shed, shed_action
from tutor.games.forgotten_war.play.series.capture import go
from tutor.games.forgotten_war.play.series.losses import take_losses
from tutor.games.forgotten_war.play.series.retreat import retreat
from tutor.games.forgotten_war.rules.series.attack import Battle, defenders_of
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.losses import disorganize, steps_of
from tutor.games.forgotten_war.rules.series.results import Borne, earn_exploit, may_ignore_options
from tutor.games.forgotten_war.rules.series.retreat import Rout, legal_paths
from tutor.kit.actions import button, pick_action
from tutor.kit.menu import ask, logged, told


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
        price = f", and lose {counted(options - hexes, 'step')}" if hexes < options else ""
        trapped = not any(legal_paths(position, [unit], replace(rout, length=hexes)) for unit in left)
        if options - hexes < steps_of(position, units) and not trapped:
            labels[f"retreat-{hexes}"] = f"Retreat {counted(hexes, 'hex')}{price}"
        elif options - hexes < steps_of(position, units):
            labels[f"perish-{hexes}"] = f"Retreat {counted(hexes, 'hex')} with no way open: all are lost"
    prompt = f"{counted(options, 'option')} for {listed(ids(left))}: each is a step lost or a hex retreated."
    buttons = [button(verb, label, picked=ids(left)) for verb, label in labels.items()]
    verb = (yield from ask(position, left[0].side, prompt, "OCS 9.10b", buttons)).verb if buttons[1:] else "stand"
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
        yield from told(position, says("18.6", "Nobody retreats from a beach, so the attacker's options are losses."))
    ours = yield from _bear(
        position, battle.attackers, battle.lead, result.attacker_loss, result.attacker_options, rout, ways
    )
    position, ways = ours.position, "both"
    reserves = ids(unit for unit in defenders if unit.marker == "reserve")
    if reserves and (result.defender_loss or result.defender_options or result.dg):
        position = position.updating(reserves, marker=None)
        yield from told(
            position, says("5.7d", f"Any result strips the Reserve marker from {listed(reserves)}.", units=reserves)
        )
    if result.dg:
        position = disorganize(position, battle.target, defenders[0].side)
    if result.defender_options and may_ignore_options(position, ours):
        cause, ways = "retreated" if ours.retreated else "had too few steps for its options", "ignore"
        yield from told(position, says("9.10c", f"The attacker {cause}, so the defender may ignore its own options."))
    rout = Rout(0, bases - {battle.target})
    theirs = yield from _bear(
        position, ids(defenders), battle.defence_lead, result.defender_loss, result.defender_options, rout, ways
    )
    position = theirs.position
    if result.exploit is not None:
        position = yield from logged(earn_exploit(position, battle, attackers, result.exploit, ours.retreated))
    survivors = [unit for unit in position.named(battle.attackers) if unit.can_move or unit.aboard]
    if survivors and not ours.retreated and not troops(position, battle.target, defenders[0].side):
        position = yield from _advance(position, battle, survivors)
    return position


def _enter(position: Pos, units: Sequence[Unit], battle: Battle) -> Steps[Pos]:
    rule, target = {"regular": "9.12g", "overrun": "8.0", "beach": "18.6"}[battle.kind], battle.target
    yield from told(position, says(rule, f"Into {target}, for no MP: {listed(ids(units))}.", [target], ids(units)))
    return (yield from go(position.updating(ids(units), aboard=""), ids(units), [target], advancing=True))


def _advance(position: Pos, battle: Battle, able: Sequence[Unit]) -> Steps[Pos]:
    if battle.kind != "regular":
        return (yield from _enter(position, able, battle))
    units, target = ids(able), battle.target

    def judge(_: Pos, pick: Pick) -> Iterator[Reason]:
        if not (pick.units and set(pick.units) <= set(units) and pick.hexes in ((), (target,))):
            yield bars("9.12g", f"Only those that attacked may advance, into {target} and no farther.", units=units)

    tries = [Pick("advance", group, (target,)) for group in together_or_alone(able)]
    advance = pick_action(
        position, "advance", "Advance", "Pick who goes.", units, judge, picked=units, candidates=tries.copy
    )
    menu = advance, shed_action(position, able), button("done", "Stay")
    pick = yield from ask(position, able[0].side, f"{target} is empty. Advance into it?", "OCS 9.12g", menu)
    if pick.verb == "detach":
        position, child = yield from shed(position, position.units[pick.units[0]])
        return (yield from _advance(position, battle, position.named((*units, child))))
    return position if pick.verb == "done" else (yield from _enter(position, position.named(pick.units), battle))

"""The UN Bug-out Phase."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Offer, Pick, Steps
from tutor.engine.ruling import Reason, verdict
from tutor.engine.search import explore
from tutor.engine.sketches import tinted
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit, names
from tutor.games.yalu.model.state import Pos, forces, held_by, troops
from tutor.games.yalu.play.advancing import advance
from tutor.games.yalu.play.conscription import remove_strays, spend_conscripts
from tutor.games.yalu.play.fire_results import hit
from tutor.games.yalu.play.firing import fire_offer, roll_fire, single_out
from tutor.games.yalu.play.guerrilla_rolls import ambush
from tutor.games.yalu.play.menu import button, ruled, told
from tutor.games.yalu.play.travel import go
from tutor.games.yalu.rules import attack_supply
from tutor.games.yalu.rules.advances import AFTER_BUG_OUT
from tutor.games.yalu.rules.bug_out import (
    Path,
    cannot_bug_out,
    chance_at_runners,
    communists_beside,
    escapes,
    fires_once,
    judge_bug_out,
    no_bug_outs,
    one_at_a_time,
)
from tutor.games.yalu.rules.neutralization import destroy, neutralize
from tutor.games.yalu.rules.reach import edges
from tutor.games.yalu.rules.zones import whose, zone


def _gauntlet(position: Pos, running: Sequence[str], hex_: Hex) -> Steps[Pos]:
    """The Communists' fire at units that have just entered one of their zones."""
    while stack := [unit for unit in position.named(running) if not unit.neutralized]:
        chance = chance_at_runners(position, stack, hex_)
        if not chance.aims:
            break
        prompt = f"{hex_} is in {whose(position, UN, hex_)}. Fire at {names(stack)} now, or lose the chance."
        offers = (fire_offer(chance), button("done", "Hold fire"))
        pick = yield Choice(position, COMMUNIST, prompt, offers, "9.4.5", tinted([hex_], "target"))
        if pick.verb == "done":
            yield from told(position, Reason("9.4.5", f"The Communists hold their fire at {hex_}."))
            break
        fire = yield from single_out(chance, pick)
        result = yield from roll_fire(position, fire)
        position = position.updating(pick.units, fired=True).updating(ids(fire.targets), targeted=True)
        position = yield from hit(position, position.named(ids(fire.targets)), result)
        position = yield from spend_conscripts(position, fire.firers)
        if result == "NR" and (stopped := position.named(ids(fire.targets))):
            yield from told(
                position, Reason("9.4.7", f"Stopped in {hex_}, with no retreat: {names(stopped)}.", (hex_,))
            )
        lost = [unit for unit in fire.targets if unit.id not in position.units]
        if prize := sum(attack_supply.booty(position, unit) for unit in lost if unit.nation == "US"):
            position = attack_supply.gain(position, prize)
            yield from told(
                position, Reason("11.2.3", f"A US division lost in a bug-out gives the Communists {prize} ASP.")
            )
        if lost and (guns := position.named(running)) and all(unit.is_support for unit in troops(position, hex_, UN)):
            position = yield from told(destroy(position, guns), Reason("12.1.7", f"Lost with the rest: {names(guns)}."))
    position = position.updating(running, targeted=False)
    return (
        position
        if fires_once(position)
        else position.updating(ids(u for u in position.units.values() if u.fired), fired=False)
    )


def _run(position: Pos, pick: Pick) -> Steps[Pos]:
    running, start = pick.units, position.units[pick.units[0]].hex
    taken = {start: pick.hexes, **position.state.bug_outs}
    position = position.updating(running, moved=True).with_state(bug_outs=taken)
    for hex_ in pick.hexes:
        position = yield from go(position, running, [hex_])
        if hex_ in zone(position, COMMUNIST):
            position = yield from _gauntlet(position, running, hex_)
        running = ids(unit for unit in position.named(running) if not unit.neutralized)
        if not running or (yield from ambush(position, position.units[running[0]], hex_)):
            break
    if running:
        yield from told(position, Reason("9.4.8", "A bug-out ends in disorder.", units=running))
        position = yield from ruled(neutralize(position, position.named(running)))
    return (yield from remove_strays(position))


def _offer(position: Pos, ready: Sequence[Unit]) -> Offer:
    def ends(pick: Pick) -> Mapping[Hex, Path]:
        stack = position.named(pick.units)
        return escapes(position, stack) if stack and all(u in ready and u.hex == stack[0].hex for u in stack) else {}

    def route(pick: Pick, to: Hex) -> Path:
        if found := ends(pick).get(to):
            return found
        lead = replace(position.units[pick.units[0]], type="infantry")
        tree = explore(edges(position, lead), [lead.hex], barred=held_by(position, COMMUNIST) - {to})
        return tree.path(to)[1:] if to in tree.costs else position.board.line(lead.hex, to)

    return Offer(
        verb="bug-out",
        label="Bug out",
        how="Click a unit in a Communist zone, then the hex that it runs to.",
        group="one" if one_at_a_time(position) else "stack",
        units=ids(ready),
        shape="path",
        check=lambda pick: verdict(judge_bug_out(position, position.named(pick.units), pick.hexes)),
        route=route,
        guide=lambda pick: tinted(ends(pick)) if pick.units else Marks(),
        candidates=lambda: (Pick("bug-out", (u.id,), path) for u in ready for path in escapes(position, (u,)).values()),
    )


def bug_out_once(position: Pos) -> Steps[Pos | None]:
    if closed := no_bug_outs(position):
        yield from told(position, replace(closed, fault=False))
        return None
    ready = [u for u in forces(position, UN) if u.hex in zone(position, COMMUNIST) and not cannot_bug_out(position, u)]
    if not ready:
        yield from told(position, Reason("9.4.1", "No UN unit is left that could bug out."))
        return None
    offers = (_offer(position, ready), button("done", "Stand fast"))
    pick = yield Choice(position, UN, "Before the attacks, units in Communist zones may bug out.", offers, "9.4.1")
    return None if pick.verb == "done" else (yield from _run(position, pick))


def follow_up(position: Pos) -> Steps[Pos]:
    for hex_ in sorted(position.state.bug_outs):
        if not troops(position, hex_, UN):
            near = [unit for unit in communists_beside(position, hex_) if not unit.moved]
            position = yield from advance(position, hex_, near, AFTER_BUG_OUT)
    return (yield from remove_strays(position))

"""The UN Bug-out Phase."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.ruling import Reason
from tutor.engine.search import explore
from tutor.engine.sketches import tinted
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit, names
from tutor.games.yalu.model.editions import classic_doubt
from tutor.games.yalu.model.state import Pos, forces, held_by, troops
from tutor.games.yalu.play.advancing import advance
from tutor.games.yalu.play.conscription import remove_strays, spend_conscripts
from tutor.games.yalu.play.fire_results import hit
from tutor.games.yalu.play.firing import fire_action, roll_fire
from tutor.games.yalu.play.guerrilla_rolls import ambush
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
    shaken_at_the_end,
)
from tutor.games.yalu.rules.fire import Fire
from tutor.games.yalu.rules.neutralization import destroy, neutralize
from tutor.games.yalu.rules.reach import edges
from tutor.games.yalu.rules.zones import whose, zone
from tutor.kit.actions import button
from tutor.kit.menu import Action, choose, logged, told
from tutor.kit.moves import path_action


def _fire_on_runners(running: Sequence[str], position: Pos, fire: Fire) -> Steps[Pos]:
    hex_, result = fire.hexes[0], (yield from roll_fire(position, fire))
    position = position.updating(ids(fire.firers), fired=True).updating(ids(fire.targets), targeted=True)
    position = yield from hit(position, position.named(ids(fire.targets)), result)
    position = yield from spend_conscripts(position, fire)
    if result == "NR" and (stopped := position.named(ids(fire.targets))):
        text = f"Stopped in {hex_}, with no retreat: {names(stopped)}."
        yield from told(position, Reason("9.4.7", text, (hex_,), caveat=classic_doubt(position)))
    lost = [unit for unit in fire.targets if unit.id not in position.units]
    if prize := sum(attack_supply.booty(position, unit) for unit in lost if unit.nation == "US"):
        text = f"A US division lost in a bug-out gives the Communists {prize} ASP."
        position = yield from told(attack_supply.gain(position, prize), Reason("11.2.3", text))
    if lost and (guns := position.named(running)) and all(unit.is_support for unit in troops(position, hex_, UN)):
        position = yield from told(destroy(position, guns), Reason("12.1.7", f"Lost with the rest: {names(guns)}."))
    return position


def _gauntlet(position: Pos, running: Sequence[str], hex_: Hex) -> Steps[Pos]:
    """The Communists' fire at units that have just entered one of their zones."""
    while stack := [unit for unit in position.named(running) if not unit.neutralized]:
        chance = chance_at_runners(position, stack, hex_)
        if not chance.aims:
            break
        prompt = f"{hex_} is in {whose(position, UN, hex_)}. Fire at {names(stack)} now, or lose the chance."
        menu = fire_action(chance, partial(_fire_on_runners, running)), button("done", "Hold fire")
        after = yield from choose(position, COMMUNIST, prompt, "9.4.5", menu, marks=tinted([hex_], "target"))
        if after is None:
            yield from told(position, Reason("9.4.5", f"The Communists hold their fire at {hex_}."))
            break
        position = after
    position = position.updating(running, targeted=False)
    fired = ids(unit for unit in position.units.values() if unit.fired)
    return position if fires_once(position) else position.updating(fired, fired=False)


def _run(position: Pos, stack: Sequence[Unit], path: Path) -> Steps[Pos]:
    running, start = ids(stack), stack[0].hex
    taken = {**position.state.bug_outs, start: max(position.state.bug_outs.get(start, ()), path, key=len)}
    position = position.updating(running, moved=True).with_state(bug_outs=taken)
    for hex_ in path:
        position = yield from go(position, running, [hex_])
        if hex_ in zone(position, COMMUNIST):
            position = yield from _gauntlet(position, running, hex_)
        running = ids(unit for unit in position.named(running) if not unit.neutralized)
        if not running or (yield from ambush(position, position.units[running[0]], hex_)):
            break
    if shaken := shaken_at_the_end(position, position.named(ids(stack))):
        yield from told(position, Reason("9.4.8", "A bug-out ends in disorder.", units=ids(shaken)))
        position = yield from logged(neutralize(position, shaken))
    return (yield from remove_strays(position))


def _bug_out_action(position: Pos, ready: Sequence[Unit]) -> Action:
    def paths(position: Pos, stack: tuple[Unit, ...]) -> Iterable[Path]:
        return escapes(position, stack).values() if all(u in ready and u.hex == stack[0].hex for u in stack) else ()

    def route(pick: Pick, to: Hex) -> Path:
        stack = position.named(pick.units)
        if found := [path for path in paths(position, stack) if path[-1] == to]:
            return found[0]
        lead = replace(stack[0], type="infantry")
        tree = explore(edges(position, lead), [lead.hex], barred=held_by(position, COMMUNIST) - {to})
        return tree.path(to)[1:] if to in tree.costs else position.board.line(lead.hex, to)

    how = "Click a unit in a Communist zone, then the hex that it runs to."
    action = path_action(position, "bug-out", "Bug out", how, ready, paths, judge_bug_out, _run, route=route)
    return replace(action, group="one") if one_at_a_time(position) else action


def bug_out_once(position: Pos) -> Steps[Pos | None]:
    if closed := no_bug_outs(position):
        yield from told(position, replace(closed, fault=False))
        return None
    ready = [u for u in forces(position, UN) if u.hex in zone(position, COMMUNIST) and not cannot_bug_out(position, u)]
    if not ready:
        yield from told(position, Reason("9.4.1", "No UN unit is left that could bug out."))
        return None
    prompt = "Before the attacks, units in Communist zones may bug out."
    menu = _bug_out_action(position, ready), button("done", "Stand fast")
    return (yield from choose(position, UN, prompt, "9.4.1", menu))


def follow_up(position: Pos) -> Steps[Pos]:
    for hex_ in sorted(position.state.bug_outs):
        if not troops(position, hex_, UN):
            near = [unit for unit in communists_beside(position, hex_) if not unit.moved]
            position = yield from advance(position, hex_, near, AFTER_BUG_OUT)
    return (yield from remove_strays(position))

"""9.4: the UN Bug-out Phase."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids, remembered
from tutor.engine.procedure import Choice, Offer, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault, verdict
from tutor.engine.search import explore
from tutor.engine.sketches import tinted
from tutor.engine.words import figure, listed
from tutor.games.yalu import attack_supply
from tutor.games.yalu.aiming import Shoot
from tutor.games.yalu.components import COMMUNIST, UN, Pos, Unit, forces, held_by, names, troops
from tutor.games.yalu.conscripts import remove_strays
from tutor.games.yalu.guerrillas import ambush
from tutor.games.yalu.menu import button, ruled, told
from tutor.games.yalu.movement import allowance, go, path_cost, step_faults
from tutor.games.yalu.neutralization import destroy, neutralize
from tutor.games.yalu.reach import edges, full_hexes, scale
from tutor.games.yalu.results import advance, hit, roll_fire, spend_conscripts
from tutor.games.yalu.stacking import crowding
from tutor.games.yalu.supply import overland, sources
from tutor.games.yalu.zones import whose, zone

Path = tuple[Hex, ...]


@part
def no_bug_outs(position: Pos) -> Reason | None:
    if position.turn == 1:
        return fault("19.2", "There are no bug-outs on the first turn.")
    if position.state.ridgway != "waiting":
        return fault("18.3", "Nobody bugs out once Ridgway is in command.")
    return None


@part
def too_small_to_run(position: Pos, unit: Unit) -> bool:
    return unit.battalions < 3


@part
def cannot_bug_out(position: Pos, unit: Unit) -> Reason | None:
    barriers = {
        "is not a UN ground unit that can move": unit.side != UN or unit.is_ship or unit.is_garrison,
        "is South Korean": unit.nation == "ROK",
        "is neutralized": unit.neutralized,
        "has bugged out already": unit.moved,
        "is smaller than a regiment": too_small_to_run(position, unit),
        "is not in a Communist zone": unit.hex not in zone(position, COMMUNIST),
    }
    why = next((words for words, barred in barriers.items() if barred), "")
    return fault("9.4.1", f"{unit.id} {why}, so it cannot bug out.", units=[unit.id]) if why else None


@part
def one_at_a_time(position: Pos) -> bool:
    """Do units go singly, each along the path of the first from its hex?"""
    return True


@remembered
def _to_supply(position: Pos) -> Mapping[Hex, int]:
    return explore(overland(position), sources(position, UN)).costs


def _clearance(position: Pos, hex_: Hex) -> int:
    return min((position.board.distance(hex_, h) for h in held_by(position, COMMUNIST)), default=0)


def _slowest(position: Pos, stack: Sequence[Unit]) -> Unit:
    return min(stack, key=lambda unit: (allowance(position, unit).value, not unit.is_division))


@remembered
def _best_ends(position: Pos, stack: tuple[Unit, ...], wary: bool) -> Mapping[Hex, Path]:
    """Where the run may end, if it does or does not keep out of zones."""
    lead, home = _slowest(position, stack), _to_supply(position)
    table, limit = edges(position, lead), int(allowance(position, lead).value * scale(position))
    barred = (
        held_by(position, COMMUNIST)
        | full_hexes(position, stack)
        | (zone(position, COMMUNIST) if wary else frozenset())
    )
    tree, far = explore(table, [lead.hex], limit=limit, barred=barred), len(position.board.terrain)
    nearer = [h for h in tree.costs if home.get(h, far) < home.get(lead.hex, far)]

    def could_go_on(h: Hex) -> bool:
        return any(
            home.get(to, far) < home[h] and to not in barred and tree.costs[h] + cost <= limit for to, cost in table[h]
        )

    spent = {h: _clearance(position, h) for h in nearer if not could_go_on(h)}
    best = [h for h in spent if spent[h] == max(spent.values())]
    return {h: tree.path(h)[1:] for h in (*best, *(h for h in tree.costs if home.get(h) == 0 and h != lead.hex))}


@part
def escapes(position: Pos, stack: tuple[Unit, ...]) -> Mapping[Hex, Path]:
    """Each hex where a bug-out may end, with a path to it."""
    lead = _slowest(position, stack)
    if (path := position.state.bug_outs.get(lead.hex)) and one_at_a_time(position):
        while len(path) > 1 and path_cost(position, lead, path).value > allowance(position, lead).value:
            path = path[:-1]
        return {path[-1]: path}
    return {**_best_ends(position, stack, False), **_best_ends(position, stack, True)}


def judge_bug_out(position: Pos, stack: tuple[Unit, ...], path: Path) -> Iterable[Reason]:
    faults = [why for why in (no_bug_outs(position), *(cannot_bug_out(position, u) for u in stack)) if why]
    if len(stack) > 1 and (one_at_a_time(position) or len({unit.hex for unit in stack}) > 1):
        faults.append(fault("9.4.2", f"{names(stack)} must bug out separately.", units=ids(stack)))
    lead = _slowest(position, stack)
    for a, b in zip((lead.hex, *path), path, strict=False):
        faults = faults or step_faults(position, lead, a, b) or crowding(position, b, stack)
    if faults or not path:
        yield from faults or [fault("9.4.2", "A bug-out uses the whole movement allowance.")]
        return
    cost, points, ends = (
        path_cost(position, lead, path).value,
        allowance(position, lead).value,
        escapes(position, stack),
    )
    zoned = [h for h in path if h in zone(position, COMMUNIST)]
    if lead.hex in position.state.bug_outs and one_at_a_time(position):
        (same,) = ends.values()
        yield Reason("9.4.2", f"All who bug out of {lead.hex} take one path: {listed(same)}.", same, fault=path != same)
    elif cost > points:
        yield fault("9.4.1", f"That path costs {figure(cost)} MP, and {lead.id} has {figure(points)}.", units=[lead.id])
    else:
        where = f"It may end in {listed(sorted(ends), 'or')}." if ends else "No such path is open."
        text = f"A bug-out spends all its MP toward a supply source, and ends as far from the enemy as it can. {where}"
        wrong = path[-1] not in ends or (bool(zoned) and path[-1] not in _best_ends(position, stack, False))
        yield Reason("9.4.2", text, fault=wrong, caveat="our reading", path=(lead.hex, *path))
    if zoned:
        yield Reason("8.3.4", f"Zones do not stop a bug-out, but it may be fired at in {listed(zoned)}.", tuple(zoned))


@part
def fires_once(position: Pos) -> bool:
    """May a Communist unit fire only once in the phase?"""
    return True


def _judge_parting_shot(firers: Sequence[Unit], targets: Sequence[Unit]) -> Iterable[Reason]:
    for unit in firers:
        if unit.fired:
            yield fault("9.4.4", f"{unit.id} has had its shot.", units=[unit.id])
        elif unit.neutralized or not unit.is_combat:
            yield fault(
                "14.2", f"{unit.id} cannot attack, so it cannot fire now.", units=[unit.id], caveat="our reading"
            )
    yield Reason("9.4.3", "Any Communist unit next to the hex may fire, at no cost in ASP.")


def _gauntlet(position: Pos, running: Sequence[str], hex_: Hex) -> Steps[Pos]:
    """The Communists' fire at units that have just entered one of their zones."""
    while stack := [unit for unit in position.named(running) if not unit.neutralized]:
        targets = [unit for unit in stack if unit.is_combat] or stack
        near = [u for h in position.board.neighbours[hex_] for u in troops(position, h, COMMUNIST)]
        shoot = Shoot(position, COMMUNIST, near, lambda _: "bug-out", _judge_parting_shot, targets)
        if not shoot.aims:
            break
        prompt = f"{hex_} is in {whose(position, UN, hex_)}. Fire at {names(stack)} now, or lose the chance."
        offers = (shoot.offer(), button("done", "Hold fire"))
        pick = yield Choice(position, COMMUNIST, prompt, offers, "9.4.5", tinted([hex_], "target"))
        if pick.verb == "done":
            yield from told(position, Reason("9.4.5", f"The Communists hold their fire at {hex_}."))
            break
        fire = yield from shoot.single_out(pick)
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
            near = [u for h in position.board.neighbours[hex_] for u in troops(position, h, COMMUNIST) if not u.moved]
            position = yield from advance(position, hex_, near, "9.4.9", "Communist units next to the hex")
    return (yield from remove_strays(position))

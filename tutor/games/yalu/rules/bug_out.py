"""9.4: the UN Bug-out Phase."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import ids, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.engine.search import explore
from tutor.engine.words import figure, listed
from tutor.games.yalu.model.counters import COMMUNIST, REGIMENT, UN, Unit, names
from tutor.games.yalu.model.editions import deluxe_doubt
from tutor.games.yalu.model.state import Pos, held_by, troops
from tutor.games.yalu.rules.aiming import ChanceToFire
from tutor.games.yalu.rules.designation import cannot_attack
from tutor.games.yalu.rules.movement import allowance, path_cost, step_faults
from tutor.games.yalu.rules.reach import edges, full_hexes, scale
from tutor.games.yalu.rules.stacking import crowding
from tutor.games.yalu.rules.supply import overland, sources
from tutor.games.yalu.rules.zones import zone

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
    return unit.battalions < REGIMENT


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


@part
def keeps_distance(position: Pos) -> bool:
    """Of the full runs toward supply, must it be one that ends furthest from the enemy?"""
    return True


@part
def outruns_the_first(position: Pos) -> bool:
    """Does a unit with MP to spare go on, where the path of those before it ends?"""
    return True


@remembered
def _best_ends(position: Pos, stack: tuple[Unit, ...], wary: bool, so_far: Path) -> Mapping[Hex, Path]:
    """Where a run that has come `so_far` may end, if it does or does not keep out of zones from there on."""
    lead, home, far = _slowest(position, stack), _to_supply(position), len(position.board.terrain)
    start, table = (lead.hex, *so_far)[-1], edges(position, lead)
    limit = int((allowance(position, lead).value - path_cost(position, lead, so_far).value) * scale(position))
    barred = held_by(position, COMMUNIST) | full_hexes(position, stack)
    if wary:
        barred |= zone(position, COMMUNIST)
    tree = explore(table, [start], limit=max(limit, 0), barred=barred)

    def could_go_on(h: Hex) -> bool:
        steps = (cost for to, cost in table[h] if home.get(to, far) < home.get(h, far) and to not in barred)
        return any(tree.costs[h] + cost <= limit for cost in steps)

    if so_far and not could_go_on(start):
        return {start: so_far}
    ends = [h for h in tree.costs if home.get(h, far) < home.get(start, far) and not could_go_on(h)]
    if keeps_distance(position):
        clearances = {h: _clearance(position, h) for h in ends}
        ends = [h for h in ends if clearances[h] == max(clearances.values())]
    at_source = (h for h in tree.costs if home.get(h) == 0 and h != start)
    return {h: so_far + tree.path(h)[1:] for h in (*ends, *at_source)}


def _shared_path(position: Pos, lead: Unit) -> Path:
    """As much as the unit can pay for of the path that others have taken from its hex."""
    path = position.state.bug_outs.get(lead.hex, ()) if one_at_a_time(position) else ()
    while len(path) > 1 and path_cost(position, lead, path).value > allowance(position, lead).value:
        path = path[:-1]
    return path


@part
def escapes(position: Pos, stack: tuple[Unit, ...]) -> Mapping[Hex, Path]:
    """Each hex where a bug-out may end, with a path to it."""
    lead = _slowest(position, stack)
    shared = _shared_path(position, lead)
    if shared and not (shared == position.state.bug_outs[lead.hex] and outruns_the_first(position)):
        return {shared[-1]: shared}
    return {**_best_ends(position, stack, False, shared), **_best_ends(position, stack, True, shared)}


def _judge_course(position: Pos, stack: tuple[Unit, ...], path: Path) -> Iterable[Reason]:
    lead, ends = _slowest(position, stack), escapes(position, stack)
    if shared := _shared_path(position, lead):
        follows = path[: len(shared)] == shared
        yield Reason(
            "9.4.2", f"All who bug out of {lead.hex} take one path: {listed(shared)}.", shared, fault=not follows
        )
        if not follows or ends.get(path[-1]) == path == shared:
            return
    cost, points = path_cost(position, lead, path).value, allowance(position, lead).value
    if cost > points:
        yield fault("9.4.1", f"That path costs {figure(cost)} MP, and {lead.id} has {figure(points)}.", units=[lead.id])
        return
    far_off = ", and ends as far from the enemy as it can" if keeps_distance(position) else ""
    where = f"It may end in {listed(sorted(ends), 'or')}." if ends else "No such path is open."
    braves_zones = not zone(position, COMMUNIST).isdisjoint(path[len(shared) :])
    right = (
        bool(path) and path[-1] in ends and (not braves_zones or path[-1] in _best_ends(position, stack, False, shared))
    )
    text = f"A bug-out spends all its MP toward a supply source{far_off}. {where}"
    yield Reason("9.4.2", text, fault=not right, caveat="our reading", path=(lead.hex, *path))


def judge_bug_out(position: Pos, stack: tuple[Unit, ...], path: Path) -> Iterable[Reason]:
    faults = [why for why in (no_bug_outs(position), *(cannot_bug_out(position, u) for u in stack)) if why]
    if len(stack) > 1 and (one_at_a_time(position) or len({unit.hex for unit in stack}) > 1):
        faults.append(fault("9.4.2", f"{names(stack)} must bug out separately.", units=ids(stack)))
    lead = _slowest(position, stack)
    for a, b in zip((lead.hex, *path), path, strict=False):
        faults = faults or step_faults(position, lead, a, b) or crowding(position, b, stack)
    if faults:
        yield from faults
        return
    yield from _judge_course(position, stack, path)
    if zoned := [h for h in path if h in zone(position, COMMUNIST)]:
        yield Reason("8.3.4", f"Zones do not stop a bug-out, but it may be fired at in {listed(zoned)}.", tuple(zoned))


@part
def shaken_at_the_end(position: Pos, stack: Sequence[Unit]) -> list[Unit]:
    """The runners that the bug-out itself neutralizes. Those that fire has stopped suffer nothing more."""
    return [unit for unit in stack if not unit.neutralized]


@part
def fires_once(position: Pos) -> bool:
    """May a Communist unit fire only once in the phase?"""
    return True


@part
def holds_fire(position: Pos, unit: Unit) -> Reason | None:
    """Fire at a bug-out counts as an attack."""
    why = cannot_attack(position, unit, "supplied")
    return replace(why, caveat=deluxe_doubt(position)) if why and unit.neutralized else why


def judge_parting_shot(position: Pos, firers: Sequence[Unit], targets: Sequence[Unit]) -> Iterable[Reason]:
    for unit in firers:
        if unit.side == UN:
            yield fault("9.4.3", "Only the Communists fire at a bug-out.")
        elif unit.fired:
            yield fault("9.4.4", f"{unit.id} has had its shot.", units=[unit.id])
        elif why := holds_fire(position, unit):
            yield why
    yield Reason("9.4.3", "Any Communist unit next to the hex may fire, at no cost in ASP.")


def communists_beside(position: Pos, hex_: Hex) -> list[Unit]:
    return [unit for h in position.board.neighbours[hex_] for unit in troops(position, h, COMMUNIST)]


def chance_at_runners(position: Pos, stack: Sequence[Unit], hex_: Hex) -> ChanceToFire:
    """The Communists' fire at units that have just entered one of their zones."""
    targets = [unit for unit in stack if unit.is_combat] or stack
    near = communists_beside(position, hex_)
    return ChanceToFire(position, COMMUNIST, near, lambda _: "bug-out", judge_parting_shot, targets)

"""9.4: the UN Bug-out Phase."""

from collections.abc import Iterable, Mapping, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import ids, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.engine.search import explore
from tutor.engine.words import figure, listed
from tutor.games.yalu.model.counters import COMMUNIST, REGIMENT, UN, Unit, names
from tutor.games.yalu.model.state import Pos, held_by, troops
from tutor.games.yalu.rules.aiming import ChanceToFire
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


def judge_parting_shot(position: Pos, firers: Sequence[Unit], targets: Sequence[Unit]) -> Iterable[Reason]:
    for unit in firers:
        if unit.fired:
            yield fault("9.4.4", f"{unit.id} has had its shot.", units=[unit.id])
        elif unit.neutralized or not unit.is_combat:
            yield fault(
                "14.2", f"{unit.id} cannot attack, so it cannot fire now.", units=[unit.id], caveat="our reading"
            )
    yield Reason("9.4.3", "Any Communist unit next to the hex may fire, at no cost in ASP.")


def communists_beside(position: Pos, hex_: Hex) -> list[Unit]:
    return [unit for h in position.board.neighbours[hex_] for unit in troops(position, h, COMMUNIST)]


def chance_at_runners(position: Pos, stack: Sequence[Unit], hex_: Hex) -> ChanceToFire:
    """The Communists' fire at units that have just entered one of their zones."""
    targets = [unit for unit in stack if unit.is_combat] or stack
    near = communists_beside(position, hex_)
    return ChanceToFire(position, COMMUNIST, near, lambda _: "bug-out", judge_parting_shot, targets)

"""OCS 12.11, 13.2 and 13.3: moving supply by truck, wagon and train, and blowing it up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import by_hex, ids
from tutor.engine.procedure import Pick, Roll, Steps
from tutor.engine.sketches import tinted
from tutor.games.forgotten_war.model.counters import TOKENS, Unit, sp_words
from tutor.games.forgotten_war.model.phases import acting
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.actions import TOKENS_OR_ALL, of_store, with_tokens
from tutor.games.forgotten_war.play.series.capture import go
from tutor.games.forgotten_war.rules.series.blowing_dumps import blow_up, can_blow, judge_blowing
from tutor.games.forgotten_war.rules.series.dumps import add_supply, fresh_tokens, take_fresh
from tutor.games.forgotten_war.rules.series.movers import begin_move, movers
from tutor.games.forgotten_war.rules.series.paying import stores
from tutor.games.forgotten_war.rules.series.rail_transport import (
    is_on_the_train,
    judge_rail,
    makes_own_siding,
    rail_cap,
    trips,
)
from tutor.games.forgotten_war.rules.series.railways import detrainable, railways
from tutor.games.forgotten_war.rules.series.transport import (
    are_alike,
    combine_points,
    judge_combining,
    judge_load,
    judge_sparing,
    judge_split,
    judge_unload,
    load_supply,
    loadable,
    split_point,
    toggle_spared,
    unload_supply,
)
from tutor.kit.actions import Details, pick_action, unit_action, units_action
from tutor.kit.menu import Action, Menu, logged


def convoy_actions(position: Pos) -> Menu:
    convoys, how = [unit for unit in movers(position) if unit.is_transport], "Click a truck, wagon or porter."
    most = max((unit.points * TOKENS for unit in convoys), default=0)
    amount = Details(group="one", most=most, number_label=TOKENS_OR_ALL)
    loading, laden = [u for u in convoys if loadable(position, u)], [u for u in convoys if u.sp and not u.is_organic]
    several = [unit for unit in convoys if unit.points > 1]
    return (
        pick_action(position, "load", "Load", how, loading, of_store(judge_load), of_store(load_supply), **amount),
        pick_action(
            position, "unload", "Unload", how, laden, of_store(judge_unload), of_store(unload_supply), **amount
        ),
        unit_action(position, "split", "Split a point off", how, several, judge_split, split_point),
        _combine_action(position, convoys),
    )


def _combine_action(position: Pos, convoys: Sequence[Unit]) -> Action:
    pairs = (pair for stack in by_hex(convoys).values() for pair in combinations(stack, 2))
    tries = [Pick("combine", ids(pair)) for pair in pairs if are_alike(pair)]
    able, how = dict.fromkeys(id_ for pick in tries for id_ in pick.units), "Click transport of one kind in one hex."
    details = Details(group="stack", candidates=tries.copy)
    return units_action(position, "combine", "Combine points", how, able, judge_combining, combine_points, **details)


def spare_action(position: Pos) -> Action:
    trucks = [u for u in stores(position, acting(position)) if u.is_organic and u.is_ashore]
    how = "Click an Organic Truck, so that its division fights on internal stocks first; and again, to undo that."
    return unit_action(position, "spare", "Spare a truck's load", how, trucks, judge_sparing, toggle_spared)


def _entrain(position: Pos, cargo: Sequence[Unit], end: Hex, tokens: int) -> Steps[Pos]:
    path = trips(position, cargo[0].side, cargo[0].hex)[end].tree.path(end)[1:]
    position = position.with_state(rail_used=position.state.rail_used + judge_rail(position, cargo, end, tokens).value)
    for dump in (unit for unit in cargo if unit.is_dump):
        sent = tokens or fresh_tokens(dump)
        position = position.updating([dump.id], entrained=max(dump.entrained - Fraction(sent, TOKENS), Fraction(0)))
        position = add_supply(take_fresh(position, dump.id, sent), dump.side, end, sent, carried=True)
    if riders := ids(unit for unit in cargo if not unit.is_dump):
        position = yield from go(begin_move(position, riders).updating(riders, halted=True), riders, path[-1:])
    return position


def rail_action(position: Pos) -> Menu:
    side = acting(position)
    left = rail_cap(position, side).value - position.state.rail_used
    if left <= 0:
        return ()
    cargo = [u for u in movers(position) if u.in_move_mode and not (u.marker or u.is_ship)]
    cargo += [u for u in stores(position, side) if u.is_dump and u.is_ashore and fresh_tokens(u)]
    cargo = [unit for unit in cargo if unit.hex in railways(position).every]
    stations = detrainable(position, side) if cargo else ()
    cargo = [u for u in cargo if u.hex in stations or is_on_the_train(u, 1) or makes_own_siding(position, u)]

    def guide(pick: Pick) -> Marks:
        return tinted(h for unit in position.named(pick.units[:1]) for h in trips(position, side, unit.hex))

    def candidates() -> Iterator[Pick]:
        for unit in cargo:
            tokens = min(fresh_tokens(unit), int(min(left, unit.entrained or left) * TOKENS)) if unit.is_dump else 0
            yield from (Pick("rail", (unit.id,), (h,), tokens) for h in sorted(trips(position, side, unit.hex)))

    how = "Click a dump or units in Move Mode, then a detrainable hex."
    judge = with_tokens(lambda *trip: judge_rail(*trip).reasons)
    action = pick_action(position, "rail", "Rail", how, cargo, judge, with_tokens(_entrain), group="stack", shape="hex")
    return replace(action, guide=guide, candidates=candidates, most=int(left * 2 * TOKENS), number_label=TOKENS_OR_ALL)


def _blow(position: Pos, store: Unit, tokens: int) -> Steps[Pos]:
    tokens = tokens or store.tokens
    die = yield Roll(position, store.side, f"Roll to blow {sp_words(tokens)}.", "OCS 12.11a", (store.id,))
    return (yield from logged(blow_up(position, store, tokens, die.number)))


def blow_action(position: Pos) -> Action:
    able = [store for store in stores(position, acting(position)) if can_blow(position, store)]
    most = max((sum(store.tokens for store in stack) for stack in by_hex(able).values()), default=0)
    amount = Details(group="one", most=most, number_label=TOKENS_OR_ALL)
    how = "Click a dump to destroy it before the enemy takes it."
    return pick_action(position, "blow", "Blow a dump", how, able, of_store(judge_blowing), of_store(_blow), **amount)

"""OCS 12.11, 13.2 and 13.3: moving supply by truck, wagon and train, and blowing it up."""

from collections.abc import Iterator
from fractions import Fraction

from tutor.engine.deeds import Deed
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Roll, Steps
from tutor.engine.ruling import Reason
from tutor.engine.sketches import tinted
from tutor.games.forgotten_war.model.counters import TOKENS, sp_words
from tutor.games.forgotten_war.model.phases import acting
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.actions import TOKENS_OR_ALL, offered, told
from tutor.games.forgotten_war.play.series.capture import go
from tutor.games.forgotten_war.rules.series.blowing_dumps import blow_up, can_blow, judge_blowing
from tutor.games.forgotten_war.rules.series.dumps import add_supply, fresh_tokens, take_fresh
from tutor.games.forgotten_war.rules.series.movers import begin_move, movers
from tutor.games.forgotten_war.rules.series.paying import stores
from tutor.games.forgotten_war.rules.series.rail_transport import is_on_the_train, judge_rail, rail_cap, trips
from tutor.games.forgotten_war.rules.series.railways import detrainable, railways
from tutor.games.forgotten_war.rules.series.transport import (
    judge_load,
    judge_split,
    judge_unload,
    load_supply,
    loadable,
    split_point,
    unload_supply,
)


def convoy_actions(position: Pos) -> tuple[Deed, ...]:
    convoys = [unit for unit in movers(position) if unit.is_transport]
    most = max((unit.points * TOKENS for unit in convoys), default=0)
    kinds = (
        ("load", "Load", [u for u in convoys if loadable(position, u)], judge_load, load_supply, most),
        ("unload", "Unload", [u for u in convoys if u.sp and not u.is_organic], judge_unload, unload_supply, most),
        (
            "split",
            "Split a point off",
            [u for u in convoys if u.points > 1],
            lambda p, u, _: judge_split(p, u),
            lambda p, u, _: split_point(p, u),
            0,
        ),
    )
    judges, deeds = {kind[0]: kind[3] for kind in kinds}, {kind[0]: kind[4] for kind in kinds}
    return tuple(
        extra
        for verb, label, able, _, _, top in kinds
        for extra in offered(
            position,
            verb,
            label,
            "Click a truck, wagon or porter.",
            able,
            lambda pick: judges[pick.verb](position, position.units[pick.units[0]], pick.number),
            lambda pick: told(deeds[pick.verb](position, position.units[pick.units[0]], pick.number)),
            group="one",
            most=top,
            number_label=TOKENS_OR_ALL,
        )
    )


def _entrain(position: Pos, pick: Pick) -> Steps[Pos]:
    cargo, end = position.named(pick.units), pick.hexes[-1]
    path = trips(position, cargo[0].side, cargo[0].hex)[end].tree.path(end)[1:]
    position = position.with_state(
        rail_used=position.state.rail_used
        + judge_rail(position, position.named(pick.units), pick.hexes[-1], pick.number).value
    )
    for dump in (unit for unit in cargo if unit.is_dump):
        tokens = pick.number or fresh_tokens(dump)
        position = position.updating([dump.id], entrained=max(dump.entrained - Fraction(tokens, TOKENS), Fraction(0)))
        position = add_supply(take_fresh(position, dump.id, tokens), dump.side, end, tokens, carried=True)
    if riders := ids(unit for unit in cargo if not unit.is_dump):
        position = yield from go(begin_move(position, riders).updating(riders, halted=True), riders, path[-1:])
    return position


def rail_actions(position: Pos) -> tuple[Deed, ...]:
    side = acting(position)
    left = rail_cap(position, side).value - position.state.rail_used
    if left <= 0:
        return ()
    cargo = [u for u in movers(position) if u.in_move_mode and not (u.marker or u.is_ship)]
    cargo += [u for u in stores(position, side) if u.is_dump and u.is_ashore and fresh_tokens(u)]
    cargo = [
        u
        for u in cargo
        if u.hex in railways(position).every and (u.hex in detrainable(position, side) or is_on_the_train(u, 1))
    ]

    def guide(pick: Pick) -> Marks:
        return tinted(h for unit in position.named(pick.units[:1]) for h in trips(position, side, unit.hex))

    def candidates() -> Iterator[Pick]:
        for unit in cargo:
            tokens = min(fresh_tokens(unit), int(min(left, unit.entrained or left) * TOKENS)) if unit.is_dump else 0
            yield from (Pick("rail", (unit.id,), (h,), tokens) for h in sorted(trips(position, side, unit.hex)))

    return offered(
        position,
        "rail",
        "Rail",
        "Click a dump or units in Move Mode, then a detrainable hex.",
        cargo,
        lambda pick: judge_rail(position, position.named(pick.units), pick.hexes[-1], pick.number).reasons,
        lambda pick: _entrain(position, pick),
        shape="hex",
        guide=guide,
        candidates=candidates,
        most=int(left * 2 * TOKENS),
        number_label=TOKENS_OR_ALL,
    )


def blow_actions(position: Pos) -> tuple[Deed, ...]:
    able = [store for store in stores(position, acting(position)) if can_blow(store)]

    def judge(pick: Pick) -> Iterator[Reason]:
        return judge_blowing(position, position.units[pick.units[0]], pick.number)

    def blow(pick: Pick) -> Steps[Pos]:
        store = position.units[pick.units[0]]
        tokens = pick.number or store.tokens
        die = (yield Roll(position, store.side, f"Roll to blow {sp_words(tokens)}.", "OCS 12.11a", pick.units)).number
        return (yield from told(blow_up(position, store, tokens, die)))

    most = max((store.tokens for store in able), default=0)
    how = "Click a dump to destroy it before the enemy takes it."
    return offered(
        position, "blow", "Blow a dump", how, able, judge, blow, group="one", most=most, number_label=TOKENS_OR_ALL
    )

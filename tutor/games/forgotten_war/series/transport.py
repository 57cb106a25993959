"""OCS 13.2, 13.3 and 12.11: moving supply by truck, wagon and train, and blowing it up."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from tutor.engine.deeds import Deed
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Pick, Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.sketches import tinted
from tutor.engine.words import figure, listed
from tutor.games.forgotten_war.components import Pos, Unit, air_bases, spare_id, troops
from tutor.games.forgotten_war.counters import TOKENS, sp_words
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.citing import bars, rounded, says
from tutor.games.forgotten_war.series.control import closed_to, go
from tutor.games.forgotten_war.series.dumps import add_supply, fresh_tokens, spend, take_fresh
from tutor.games.forgotten_war.series.moving import begin, movers, turn_faults
from tutor.games.forgotten_war.series.offering import acting, offered, told
from tutor.games.forgotten_war.series.paying import stores
from tutor.games.forgotten_war.series.ports import ports
from tutor.games.forgotten_war.series.rail import detrainable, lines, trips
from tutor.games.forgotten_war.series.strength import allowance

_BLOWN = (25, 50, 50, 75, 75, 100)
_TOKENS = "Tokens (0 for all)"


@part
def handling_cost(position: Pos, unit: Unit) -> int:
    return rounded(Fraction(unit.face_ma, 10))


def _ground_dumps(position: Pos, unit: Unit) -> list[Unit]:
    return [u for u in position.at(unit.hex) if u.is_dump and u.is_ashore and u.side == unit.side]


def _loadable(position: Pos, unit: Unit) -> int:
    return min(unit.points * TOKENS - unit.tokens, sum(map(fresh_tokens, _ground_dumps(position, unit))))


def _handling_faults(position: Pos, unit: Unit) -> Iterator[Reason]:
    yield from turn_faults(position, [unit])
    if not unit.is_transport:
        yield bars("13.2", f"{unit.id} is not a Transport Point.", units=[unit.id])
    elif unit.spent + handling_cost(position, unit) > allowance(position, unit).value:
        yield bars(
            "13.2", f"That costs {handling_cost(position, unit)} MP, which {unit.id} no longer has.", units=[unit.id]
        )


def judge_load(position: Pos, pick: Pick) -> Iterator[Reason]:
    unit = position.units[pick.units[0]]
    most = _loadable(position, unit)
    if faults := list(_handling_faults(position, unit)):
        yield from faults
    elif (pick.number or 1) <= most:
        text = f"{unit.id} loads {sp_words(pick.number or most)} for {handling_cost(position, unit)} MP."
        yield says("13.2", text, units=[unit.id], caveat=unit.caveat("ma"))
    elif any(dump.carried for dump in _ground_dumps(position, unit)):
        yield bars("12.2a", f"Supply that has been carried in this phase is not loaded again: {sp_words(most)} can be.")
    else:
        yield bars(
            "13.2", f"A point holds 1 SP, loaded in the dump's own hex: {unit.id} can take {sp_words(most)} here."
        )


def load(position: Pos, pick: Pick) -> Ruling[Pos]:
    unit = position.units[pick.units[0]]
    tokens = left = pick.number or _loadable(position, unit)
    position = begin(position, pick.units)
    for dump in _ground_dumps(position, unit):
        taken = min(left, fresh_tokens(dump))
        position, left = take_fresh(position, dump.id, taken), left - taken
    spent = unit.spent + handling_cost(position, unit)
    return Ruling(position.updating(pick.units, sp=unit.sp + Fraction(tokens, TOKENS), spent=spent))


def judge_unload(position: Pos, pick: Pick) -> Iterator[Reason]:
    unit = position.units[pick.units[0]]
    yield from _handling_faults(position, unit)
    works = unit.hex in ports(position) or unit.hex in air_bases(position)
    if unit.is_organic:
        yield bars("13.2g", f"{unit.id} is an Organic Truck, and never unloads.", units=[unit.id])
    elif (pick.number or 1) > unit.tokens:
        yield bars("13.2", f"{unit.id} carries {sp_words(unit.tokens)}.", units=[unit.id])
    elif not (works or troops(position, unit.hex, unit.side) or _ground_dumps(position, unit)):
        yield bars("13.2", f"{unit.hex} has no friendly combat unit, port, air base or dump to unload at.", [unit.hex])
    else:
        yield says(
            "13.2", f"{unit.id} unloads {sp_words(pick.number or unit.tokens)} for {handling_cost(position, unit)} MP."
        )


def unload(position: Pos, pick: Pick) -> Ruling[Pos]:
    unit = position.units[pick.units[0]]
    tokens = pick.number or unit.tokens
    position = spend(begin(position, pick.units), unit.id, tokens)
    position = position.updating(pick.units, spent=unit.spent + handling_cost(position, unit))
    return Ruling(add_supply(position, unit.side, unit.hex, tokens, carried=True))


def _judge_split(position: Pos, pick: Pick) -> Iterator[Reason]:
    unit = position.units[pick.units[0]]
    yield from turn_faults(position, [unit])
    if not unit.is_transport or unit.points < 2:
        yield bars("13.2", f"{unit.id} is not a counter of several Transport Points.", units=[unit.id])


def _split(position: Pos, pick: Pick) -> Ruling[Pos]:
    unit = position.units[pick.units[0]]
    point = replace(unit, id=spare_id(position, unit.id.split(" (")[0][:50]), points=1, sp=min(unit.sp, Fraction(1)))
    position = position.with_units([replace(unit, points=unit.points - 1, sp=unit.sp - point.sp), point])
    moving = position.state.moving
    note = says("13.2", f"One point of {unit.id} goes its own way as {point.id}.", units=[point.id])
    return Ruling(position.with_state(moving=(*moving, point.id) if unit.id in moving else moving), (note,))


def convoy_offers(position: Pos) -> tuple[Deed, ...]:
    convoys = [unit for unit in movers(position) if unit.is_transport]
    most = max((unit.points * TOKENS for unit in convoys), default=0)
    kinds = (
        ("load", "Load", [u for u in convoys if _loadable(position, u)], judge_load, load, most),
        ("unload", "Unload", [u for u in convoys if u.sp and not u.is_organic], judge_unload, unload, most),
        ("split", "Split a point off", [u for u in convoys if u.points > 1], _judge_split, _split, 0),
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
            lambda pick: judges[pick.verb](position, pick),
            lambda pick: told(deeds[pick.verb](position, pick)),
            group="one",
            most=top,
            number_label=_TOKENS,
        )
    )


def _rail_load(position: Pos, pick: Pick) -> Ruling[Fraction]:
    size, reasons = Fraction(0), list[Reason]()
    for unit in position.named(pick.units):
        if unit.is_dump:
            tokens = pick.number or fresh_tokens(unit)
            size += Fraction(tokens, TOKENS)
            if not 0 < tokens <= fresh_tokens(unit) or not unit.is_ashore:
                reasons.append(
                    bars("12.2a", f"{unit.id} has {sp_words(fresh_tokens(unit))} that may still be moved by rail.")
                )
            continue
        reasons += turn_faults(position, [unit])
        if unit.is_plane or unit.is_ship or not unit.in_move_mode or unit.marker:
            reasons.append(
                bars(
                    "13.3e", f"Only ground units in plain Move Mode go by rail, and {unit.id} is none.", units=[unit.id]
                )
            )
        elif 2 * unit.spent > unit.face_ma:
            reasons.append(
                bars("13.3e", f"{unit.id} has used more than half its MP, so it misses the train.", units=[unit.id])
            )
        cargo = hooks.cargo_size(position, unit)
        size, reasons = size + cargo.value, [*reasons, *cargo.reasons]
    return Ruling(size, tuple(reasons))


def _on_the_train(unit: Unit, tokens: int = 0) -> bool:
    """Of a dump, so many tokens, or with none given all that can be moved."""
    if unit.is_dump:
        return 0 < (tokens or fresh_tokens(unit)) <= unit.entrained * TOKENS
    return bool(unit.entrained) and not unit.spent


def judge_rail(position: Pos, pick: Pick) -> Ruling[Fraction]:
    """The Rail Cap that a trip uses."""
    cargo, size, end = position.named(pick.units), _rail_load(position, pick), pick.hexes[-1]
    side, start, reasons = cargo[0].side, cargo[0].hex, list(size.reasons)
    if len({unit.hex for unit in cargo}) > 1:
        reasons.append(bars("13.3e", "A train loads in one hex."))
    aboard = all(_on_the_train(unit, pick.number) for unit in cargo)
    reasons += [
        says("13.3e", f"{listed(pick.units)} arrived entrained, and may run on from {start}.", [start])
    ] * aboard
    for hex_ in (h for h in (start, end)[aboard:] if h not in detrainable(position, side)):
        text = f"{hex_} is not detrainable: that takes a friendly village, city, port or engineer HQ, on rails to a source."
        reasons.append(bars("13.3c", text, [hex_]))
    trip = trips(position, side, start).get(end)
    if trip is None or any(end in closed_to(position, unit) for unit in cargo):
        text = f"No railway from {start} to {end} is clear of the enemy, its zones and its towns."
        return Ruling(Fraction(0), (*reasons, bars("13.3e", text, [start, end])))
    cap = hooks.rail_cap(position, side)
    cost, left = size.value * trip.rate, cap.value - position.state.rail_used
    reasons += [Reason("1.1b", "The whole trip is on the multi-track line, which halves its cost.")] * trip.multi
    reasons += [says("13.3b", "The train runs through a Trainbusting zone, which doubles its cost.")] * trip.busted
    text = f"{listed(pick.units)} to {end} uses {figure(cost)} Rail Cap, of the {figure(left)} left."
    last = replace((bars if cost > left else says)("13.3a", text, [end]), path=trip.tree.path(end))
    return Ruling(cost, (*reasons, *cap.reasons, last))


def _entrain(position: Pos, pick: Pick) -> Steps[Pos]:
    cargo, end = position.named(pick.units), pick.hexes[-1]
    path = trips(position, cargo[0].side, cargo[0].hex)[end].tree.path(end)[1:]
    position = position.with_state(rail_used=position.state.rail_used + judge_rail(position, pick).value)
    for dump in (unit for unit in cargo if unit.is_dump):
        tokens = pick.number or fresh_tokens(dump)
        position = position.updating([dump.id], entrained=max(dump.entrained - Fraction(tokens, TOKENS), Fraction(0)))
        position = add_supply(take_fresh(position, dump.id, tokens), dump.side, end, tokens, carried=True)
    if riders := ids(unit for unit in cargo if not unit.is_dump):
        position = yield from go(begin(position, riders).updating(riders, halted=True), riders, path[-1:])
    return position


def rail_offer(position: Pos) -> tuple[Deed, ...]:
    side = acting(position)
    left = hooks.rail_cap(position, side).value - position.state.rail_used
    if left <= 0:
        return ()
    cargo = [u for u in movers(position) if u.in_move_mode and not (u.marker or u.is_ship)]
    cargo += [u for u in stores(position, side) if u.is_dump and u.is_ashore and fresh_tokens(u)]
    cargo = [
        u
        for u in cargo
        if u.hex in lines(position).every and (u.hex in detrainable(position, side) or _on_the_train(u, 1))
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
        lambda pick: judge_rail(position, pick).reasons,
        lambda pick: _entrain(position, pick),
        shape="hex",
        guide=guide,
        candidates=candidates,
        most=int(left * 2 * TOKENS),
        number_label=_TOKENS,
    )


def blow_offer(position: Pos) -> tuple[Deed, ...]:
    able = [store for store in stores(position, acting(position)) if store.is_ashore and not store.blown]

    def judge(pick: Pick) -> Iterator[Reason]:
        store = position.units[pick.units[0]]
        if store not in able:
            yield bars(
                "12.11a", f"{store.id} is no dump ashore, or has been blown once in this phase.", units=[store.id]
            )
        elif pick.number > store.tokens:
            yield bars("12.11a", f"{store.id} holds only {sp_words(store.tokens)}.", units=[store.id])

    def blow(pick: Pick) -> Steps[Pos]:
        store = position.units[pick.units[0]]
        tokens = pick.number or store.tokens
        die = (yield Roll(position, store.side, f"Roll to blow {sp_words(tokens)}.", "OCS 12.11a", pick.units)).number
        gone = rounded(Fraction(tokens * _BLOWN[die - 1], 100))
        after = spend(position.updating(pick.units, blown=True), store.id, gone)
        yield Note(after, (says("12.11a", f"A {die} destroys {_BLOWN[die - 1]}%: {sp_words(gone)}.", [store.hex]),))
        return after

    most = max((store.tokens for store in able), default=0)
    how = "Click a dump to destroy it before the enemy takes it."
    return offered(
        position, "blow", "Blow a dump", how, able, judge, blow, group="one", most=most, number_label=_TOKENS
    )

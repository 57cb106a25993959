"""OCS 13.8d, 15.3, 16 and 19.0e: hedgehogs, air bases and port repairs."""

from collections.abc import Iterator
from functools import partial

from tutor.engine.deeds import Deed
from tutor.engine.grid import Hex
from tutor.engine.procedure import Pick
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.sketches import tinted
from tutor.games.forgotten_war.components import Pos, Unit, enemy_of, level_of, troops, with_level
from tutor.games.forgotten_war.counters import TOKENS, sp_words
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.citing import bars, says
from tutor.games.forgotten_war.series.control import closed, controller, prizes, take
from tutor.games.forgotten_war.series.moving import movers
from tutor.games.forgotten_war.series.offering import offered, told
from tutor.games.forgotten_war.series.paying import on_hand, pay, site_taps, stores
from tutor.games.forgotten_war.series.terrain import is_land

JOBS = {
    "dig": ("Hedgehog (2 SP)", "16.0b", 2 * TOKENS),
    "level": ("Lower a hedgehog", "16.0c", 0),
    "build-base": ("Air base (1 SP)", "15.3", TOKENS),
    "repair": ("Repair a port (1 SP)", "19.0e", TOKENS),
}
ENGINEERS_REACH = 2


def _digs(position: Pos, unit: Unit) -> bool:
    return unit.is_combat and not unit.in_move_mode and not unit.marker and hooks.regiments(position, unit) >= 1


def _unaided(position: Pos, unit: Unit, verb: str, hex_: Hex) -> bool:
    if verb == "build-base":
        return unit.hex == hex_ and bool(level_of(position, "air-base", hex_)) and hooks.builds_unaided(position, hex_)
    return verb != "repair" and unit.hex == hex_ and _digs(position, unit)


def _builder_faults(position: Pos, unit: Unit, verb: str, hex_: Hex) -> Iterator[Reason]:
    if unit.spent or unit.fought or not unit.is_ashore or (unit.moved and unit.id not in position.state.moving):
        yield bars("13.8d", f"A builder stays still all phase and does one job, so {unit.id} cannot.", units=[unit.id])
    elif _unaided(position, unit, verb, hex_):
        return
    elif refusal := hooks.engineer_fault(position, unit):
        if verb in ("dig", "level"):
            yield bars(
                "16.0b", "A hedgehog takes 1 RE in Combat Mode in the hex itself, or an engineer.", [hex_], [unit.id]
            )
        yield refusal
    elif position.board.distance(unit.hex, hex_) > ENGINEERS_REACH:
        yield bars("13.8d", f"{unit.id} works only within {ENGINEERS_REACH} hexes.", [hex_], [unit.id])


def judge_job(position: Pos, pick: Pick) -> Iterator[Reason]:
    unit, hex_, (_, rule, price) = position.units[pick.units[0]], pick.hexes[0], JOBS[pick.verb]
    yield from _builder_faults(position, unit, pick.verb, hex_)
    hostile = (
        troops(position, hex_, enemy_of(unit.side))
        or hex_ in prizes(position, unit.side)
        or hex_ in closed(position, unit.side)
    )
    spare = {
        "dig": 4 - level_of(position, "hedgehog", hex_),
        "level": level_of(position, "hedgehog", hex_),
        "build-base": 3 - level_of(position, "air-base", hex_),
        "repair": position.state.port_hits.get(hex_, 0),
    }
    if hostile or not is_land(position, hex_):
        yield bars(rule, f"{hex_} is not friendly ground.", [hex_])
    elif not spare[pick.verb]:
        yield bars(
            rule,
            f"There is no more of that to do in {hex_}: hedgehogs run from level 1 to 4, and air bases to 3.",
            [hex_],
        )
    elif hex_ in position.state.built:
        yield bars(rule, f"{hex_} has been worked on once this turn.", [hex_])
    elif on_hand(position, site_taps(position, unit, unit.hex)) < price:
        yield bars(rule, f"That costs {sp_words(price)}, which {unit.id} cannot reach.", units=[unit.id])


def _work(position: Pos, pick: Pick) -> Ruling[Pos]:
    unit, hex_, (_, rule, price) = position.units[pick.units[0]], pick.hexes[0], JOBS[pick.verb]
    paid = pay(position, site_taps(position, unit, unit.hex), price, rule, f"for the work in {hex_}")
    after = paid.value.updating(pick.units, moved=True, halted=True, fought=True).with_state(
        built=(*position.state.built, hex_)
    )
    if pick.verb == "repair":
        hits = {**position.state.port_hits, hex_: position.state.port_hits[hex_] - 1}
        after, text = (
            after.with_state(port_hits={h: n for h, n in hits.items() if n}),
            f"The port in {hex_} has one hit fewer.",
        )
    elif pick.verb == "build-base":
        level = level_of(position, "air-base", hex_) + 1
        after, text = with_level(after, "air-base", hex_, level), f"The air base in {hex_} is now level {level}."
    else:
        level = level_of(position, "hedgehog", hex_) + (1 if pick.verb == "dig" else -1)
        after, text = with_level(after, "hedgehog", hex_, level), f"The hedgehog in {hex_} is now level {level}."
    return Ruling(take(after, unit.side, [hex_]), (*paid.reasons, says(rule, text, [hex_], pick.units)))


def _sites(position: Pos, unit: Unit) -> list[Hex]:
    around = position.board.neighbours
    near = {h for n in around[unit.hex] for h in around[n]} | set(around[unit.hex]) if unit.is_hq else set()
    return [unit.hex, *sorted(near - {unit.hex})]


def construction_offers(position: Pos) -> tuple[Deed, ...]:
    side, still = position.side, [unit for unit in movers(position) if unit.is_combat and not unit.spent]
    tokens = sum(store.tokens for store in stores(position, side))
    engineers = [unit for unit in still if unit.is_hq and not hooks.engineer_fault(position, unit)]
    hedgehogs = {h for level in range(1, 5) for h in position.marked(f"hedgehog-{level}")}
    hedgehogs = {h for h in hedgehogs if controller(position, h) == side}
    diggers = [unit for unit in still if _digs(position, unit)]
    damaged = any(controller(position, h) == side for h in position.state.port_hits)
    crews = {
        "dig": diggers,
        "level": [
            u
            for u in diggers
            if u.hex in hedgehogs or (hedgehogs and u.is_hq and hedgehogs.intersection(_sites(position, u)))
        ],
        "build-base": [u for u in still if u in engineers or _unaided(position, u, "build-base", u.hex)],
        "repair": engineers * damaged,
    }

    def candidates(verb: str) -> Iterator[Pick]:
        return (Pick(verb, (unit.id,), (h,)) for unit in crews[verb] for h in _sites(position, unit))

    return tuple(
        extra
        for verb, (label, _, price) in JOBS.items()
        if tokens >= price
        for extra in offered(
            position,
            verb,
            label,
            "Click a unit that has not moved, then the hex to work on.",
            crews[verb],
            partial(judge_job, position),
            lambda pick: told(_work(position, pick)),
            group="one",
            shape="hex",
            guide=lambda pick: tinted(h for unit in position.named(pick.units) for h in _sites(position, unit)),
            candidates=partial(candidates, verb),
        )
    )

"""OCS 13.8d, 15.3, 16 and 19.0d: hedgehogs, air bases and port repairs."""

from collections.abc import Iterator

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.games.forgotten_war.model.counters import TOKENS, Unit, enemy_of, sp_words
from tutor.games.forgotten_war.model.map import is_land
from tutor.games.forgotten_war.model.state import (
    AIR_BASE_LEVELS,
    HEDGEHOG_LEVELS,
    Pos,
    held_by,
    level_of,
    troops,
    with_level,
)
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.control import closed, prizes, take
from tutor.games.forgotten_war.rules.series.headquarters import engineer_fault, is_engineer
from tutor.games.forgotten_war.rules.series.paying import on_hand, pay, site_taps
from tutor.games.forgotten_war.rules.series.sizes import size_of
from tutor.games.forgotten_war.rules.series.terrain import edges

JOBS = {
    "dig": ("16.0b", 2 * TOKENS),
    "level": ("16.0c", 0),
    "build-base": ("15.3", TOKENS),
    "repair": ("19.0d", TOKENS),
}
"""Each with its rule, and its price in tokens."""
_RECORDS = {"dig": "built", "level": "built", "build-base": "improved", "repair": "repaired"}
"""The field of the state that lists where each has been done in this phase."""
ENGINEERS_REACH = 2
DIGGING_RE = 1


@part
def builds_unaided(position: Pos, base: Hex) -> bool:
    """May this air base be improved with no engineer?"""
    return False


def _is_idle(position: Pos, unit: Unit) -> bool:
    has_left = unit.spent or (unit.moved and unit.id not in position.state.moving)
    return unit.is_ashore and not (has_left or unit.fought)


def digging_crew(position: Pos, unit: Unit) -> list[Unit]:
    """The unit, with as many others in its hex as it takes to make up the RE. Empty if they cannot."""
    hands = [u for u in troops(position, unit.hex, unit.side) if not (u.in_move_mode or u.marker)]
    if unit.id not in ids(hands):
        return []
    crew, others = [unit], [u for u in hands if u.id != unit.id and _is_idle(position, u)]
    while size_of(position, crew) < DIGGING_RE:
        if not others:
            return []
        crew.append(others.pop(0))
    return crew


def can_dig(position: Pos, unit: Unit) -> bool:
    return bool(digging_crew(position, unit))


def works_unaided(position: Pos, unit: Unit, job: str, hex_: Hex) -> bool:
    if job == "build-base":
        return unit.hex == hex_ and bool(level_of(position, "air-base", hex_)) and builds_unaided(position, hex_)
    return job != "repair" and unit.hex == hex_ and can_dig(position, unit)


def _builder_faults(position: Pos, unit: Unit, job: str, hex_: Hex) -> Iterator[Reason]:
    if not _is_idle(position, unit):
        yield bars("13.8d", f"A builder stays still all phase and does one job, so {unit.id} cannot.", units=[unit.id])
    elif works_unaided(position, unit, job, hex_):
        return
    elif refusal := engineer_fault(position, unit):
        if job in ("dig", "level"):
            yield bars(
                "16.0b",
                f"A hedgehog takes {DIGGING_RE} RE in Combat Mode in the hex itself, or an engineer.",
                [hex_],
                [unit.id],
            )
        yield refusal
    elif hex_ not in job_sites(position, unit):
        text = f"{unit.id} works only within {ENGINEERS_REACH} hexes, by a way that men could walk."
        yield bars("13.8d", text, [hex_], [unit.id])


def judge_job(position: Pos, unit: Unit, hex_: Hex, job: str) -> Iterator[Reason]:
    rule, price = JOBS[job]
    yield from _builder_faults(position, unit, job, hex_)
    hostile = (
        troops(position, hex_, enemy_of(unit.side))
        or hex_ in prizes(position, unit.side)
        or hex_ in closed(position, unit.side)
    )
    spare = {
        "dig": max(HEDGEHOG_LEVELS) - level_of(position, "hedgehog", hex_),
        "level": level_of(position, "hedgehog", hex_),
        "build-base": max(AIR_BASE_LEVELS) - level_of(position, "air-base", hex_),
        "repair": position.state.port_hits.get(hex_, 0),
    }
    if hostile or not is_land(position, hex_):
        yield bars(rule, f"{hex_} is not friendly ground.", [hex_])
    elif not spare[job]:
        yield bars(
            rule,
            f"There is no more of that to do in {hex_}: "
            f"hedgehogs run from level 1 to {max(HEDGEHOG_LEVELS)}, and air bases to {max(AIR_BASE_LEVELS)}.",
            [hex_],
        )
    elif hex_ in getattr(position.state, _RECORDS[job]):
        yield bars(rule, f"That kind of work has been done once this turn in {hex_}.", [hex_])
    elif on_hand(position, site_taps(position, unit, unit.hex)) < price:
        yield bars(rule, f"That costs {sp_words(price)}, which {unit.id} cannot reach.", units=[unit.id])


def do_job(position: Pos, unit: Unit, hex_: Hex, job: str) -> Ruling[Pos]:
    rule, price = JOBS[job]
    paid = pay(position, site_taps(position, unit, unit.hex), price, rule, f"for the work in {hex_}")
    crew = [unit] if is_engineer(position, unit) or job == "build-base" else digging_crew(position, unit)
    after = paid.value.updating(ids(crew), moved=True, halted=True, fought=True)
    after = after.with_state(**{_RECORDS[job]: (*getattr(position.state, _RECORDS[job]), hex_)})
    if job == "repair":
        hits = {**position.state.port_hits, hex_: position.state.port_hits[hex_] - 1}
        after, text = (
            after.with_state(port_hits={h: n for h, n in hits.items() if n}),
            f"The port in {hex_} has one hit fewer.",
        )
    elif job == "build-base":
        level = level_of(position, "air-base", hex_) + 1
        after, text = with_level(after, "air-base", hex_, level), f"The air base in {hex_} is now level {level}."
    else:
        level = level_of(position, "hedgehog", hex_) + (1 if job == "dig" else -1)
        after, text = with_level(after, "hedgehog", hex_, level), f"The hedgehog in {hex_} is now level {level}."
    return Ruling(take(after, unit.side, [hex_]), (*paid.reasons, says(rule, text, [hex_], ids(crew))))


def job_sites(position: Pos, unit: Unit) -> list[Hex]:
    near, enemies = {unit.hex}, held_by(position, enemy_of(unit.side))
    for _ in range(ENGINEERS_REACH if unit.is_hq else 0):
        near |= {h for here in near - enemies for h, _ in edges(position, "leg")[here]}
    return [unit.hex, *sorted(near - {unit.hex})]

"""OCS 15.3, 16 and 19.0e: building and repairing."""

from collections.abc import Iterator
from functools import partial

from tutor.engine.deeds import Deed
from tutor.engine.procedure import Pick
from tutor.engine.sketches import tinted
from tutor.games.forgotten_war.model.counters import sp_words
from tutor.games.forgotten_war.model.state import HEDGEHOG_LEVELS, Pos
from tutor.games.forgotten_war.play.actions import offered, told
from tutor.games.forgotten_war.rules.series.construction import (
    JOBS,
    can_dig,
    do_job,
    job_sites,
    judge_job,
    works_unaided,
)
from tutor.games.forgotten_war.rules.series.control import controller
from tutor.games.forgotten_war.rules.series.headquarters import engineer_fault
from tutor.games.forgotten_war.rules.series.movers import movers
from tutor.games.forgotten_war.rules.series.paying import stores

_LABELS = {"dig": "Hedgehog", "level": "Lower a hedgehog", "build-base": "Air base", "repair": "Repair a port"}


def construction_actions(position: Pos) -> tuple[Deed, ...]:
    side, still = position.side, [unit for unit in movers(position) if unit.is_combat and not unit.spent]
    tokens = sum(store.tokens for store in stores(position, side))
    engineers = [unit for unit in still if unit.is_hq and not engineer_fault(position, unit)]
    hedgehogs = {h for level in HEDGEHOG_LEVELS for h in position.marked(f"hedgehog-{level}")}
    hedgehogs = {h for h in hedgehogs if controller(position, h) == side}
    diggers = [unit for unit in still if can_dig(position, unit)]
    damaged = any(controller(position, h) == side for h in position.state.port_hits)
    crews = {
        "dig": diggers,
        "level": [
            u
            for u in diggers
            if u.hex in hedgehogs or (hedgehogs and u.is_hq and hedgehogs.intersection(job_sites(position, u)))
        ],
        "build-base": [u for u in still if u in engineers or works_unaided(position, u, "build-base", u.hex)],
        "repair": engineers * damaged,
    }

    def candidates(verb: str) -> Iterator[Pick]:
        return (Pick(verb, (unit.id,), (h,)) for unit in crews[verb] for h in job_sites(position, unit))

    return tuple(
        extra
        for verb, (_, price) in JOBS.items()
        if tokens >= price
        for extra in offered(
            position,
            verb,
            f"{_LABELS[verb]} ({sp_words(price)})" if price else _LABELS[verb],
            "Click a unit that has not moved, then the hex to work on.",
            crews[verb],
            lambda pick: judge_job(position, position.units[pick.units[0]], pick.hexes[0], pick.verb),
            lambda pick: told(do_job(position, position.units[pick.units[0]], pick.hexes[0], pick.verb)),
            group="one",
            shape="hex",
            guide=lambda pick: tinted(h for unit in position.named(pick.units) for h in job_sites(position, unit)),
            candidates=partial(candidates, verb),
        )
    )

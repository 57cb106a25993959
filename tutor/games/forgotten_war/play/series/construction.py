"""OCS 15.3, 16 and 19.0d: building and repairing."""

from collections.abc import Sequence
from functools import partial

from tutor.engine.position import ids
from tutor.games.forgotten_war.model.counters import Unit, sp_words
from tutor.games.forgotten_war.model.state import HEDGEHOG_LEVELS, Pos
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
from tutor.kit.actions import unit_to_hex_action
from tutor.kit.menu import Action, Menu

_LABELS = {"dig": "Hedgehog", "level": "Lower a hedgehog", "build-base": "Air base", "repair": "Repair a port"}


def _job_action(position: Pos, job: str, crews: Sequence[Unit]) -> Action:
    _, price = JOBS[job]
    label = f"{_LABELS[job]} ({sp_words(price)})" if price else _LABELS[job]
    how = "Click a unit that has not moved, then the hex to work on."
    judge, work = partial(judge_job, job=job), partial(do_job, job=job)
    return unit_to_hex_action(position, job, label, how, crews, job_sites, judge, work)


def construction_actions(position: Pos) -> Menu:
    side, still = position.side, [unit for unit in movers(position) if unit.is_combat and not unit.spent]
    tokens = sum(store.tokens for store in stores(position, side))
    engineers = [unit for unit in still if unit.is_hq and not engineer_fault(position, unit)]
    skilled = set(ids(engineers))
    hedgehogs = {h for level in HEDGEHOG_LEVELS for h in position.marked(f"hedgehog-{level}")}
    hedgehogs = {h for h in hedgehogs if controller(position, h) == side}
    diggers = [unit for unit in still if unit.id in skilled or can_dig(position, unit)]
    damaged = any(controller(position, h) == side for h in position.state.port_hits)
    crews = {
        "dig": diggers,
        "level": [
            u
            for u in diggers
            if u.hex in hedgehogs or (hedgehogs and u.is_hq and hedgehogs.intersection(job_sites(position, u)))
        ],
        "build-base": [u for u in still if u.id in skilled or works_unaided(position, u, "build-base", u.hex)],
        "repair": engineers if damaged else [],
    }

    return [_job_action(position, job, crews[job]) for job, (_, price) in JOBS.items() if tokens >= price]

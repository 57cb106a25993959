"""3.5 A dead FEC unit's last chance to be rebuilt at its cheap price, just before its upgrade."""

from collections.abc import Iterable
from functools import partial

from tutor.engine.procedure import Steps
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.booklet.geography import whereabouts
from tutor.games.forgotten_war.model.booklet.roster import Entry
from tutor.games.forgotten_war.model.counters import UN
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.series.rebuilds import make_rebuild
from tutor.games.forgotten_war.rules.series.rebuilds import Rebuild, plan_rebuild, repl_stacks
from tutor.kit.actions import button
from tutor.kit.menu import Action, act


def _rebuild_button(position: Pos, number: int, job: Rebuild) -> Action:
    label = f"Rebuild in {whereabouts(position, job.site)}, for {listed(job.repls)}"
    return button(f"rebuild-{number}", label, partial(make_rebuild, position, job))


def last_rebuilds(position: Pos, due: Iterable[Entry]) -> Steps[Pos]:
    leaving = {entry.at for entry in due if entry.event == "upgrade"}
    for unit in [unit for unit in position.state.dead if unit.fec and unit.id in leaving]:
        jobs = filter(None, (plan_rebuild(position, unit, stack).value for stack in repl_stacks(position, UN)))
        if ways := [_rebuild_button(position, number, job) for number, job in enumerate(jobs, 1)]:
            prompt = f"{unit.id} is about to be upgraded in the dead pile. Rebuild it first, at the FEC price?"
            position = yield from act(position, UN, prompt, "3.5", ways, button("done", "Leave it"))
    return position

"""3.5 A dead FEC unit's last chance to be rebuilt at its cheap price, just before its upgrade."""

from collections.abc import Iterable

from tutor.engine.procedure import Choice, Steps
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.booklet.geography import whereabouts
from tutor.games.forgotten_war.model.booklet.roster import Entry
from tutor.games.forgotten_war.model.counters import UN
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.actions import button
from tutor.games.forgotten_war.play.series.rebuilds import make_rebuild
from tutor.games.forgotten_war.rules.series.rebuilds import plan_rebuild, repl_stacks


def last_rebuilds(position: Pos, due: Iterable[Entry]) -> Steps[Pos]:
    leaving = {entry.at for entry in due if entry.event == "upgrade"}
    for unit in [unit for unit in position.state.dead if unit.fec and unit.id in leaving]:
        found = (plan_rebuild(position, unit, stack).value for stack in repl_stacks(position, UN))
        if not (jobs := {f"rebuild-{n}": job for n, job in enumerate(filter(None, found), 1)}):
            continue
        offers = [
            button(verb, f"Rebuild in {whereabouts(position, job.site)}, for {listed(job.repls)}")
            for verb, job in jobs.items()
        ]
        prompt = f"{unit.id} is about to be upgraded in the dead pile. Rebuild it first, at the FEC price?"
        pick = yield Choice(position, UN, prompt, (*offers, button("done", "Leave it")), "3.5")
        if pick.verb in jobs:
            position = yield from make_rebuild(position, jobs[pick.verb])
    return position

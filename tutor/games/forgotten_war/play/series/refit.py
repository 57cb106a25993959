"""OCS 15.1: refitting planes."""

from tutor.engine.position import by_hex, ids
from tutor.engine.procedure import Pick
from tutor.engine.ruling import Reason, Ruling
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.refit import judge_refit, refit, refit_room
from tutor.kit.actions import Details, button, units_action
from tutor.kit.menu import Menu


def refit_actions(position: Pos) -> Menu:
    idle = by_hex(u for u in position.of(position.side) if u.is_plane and not u.active and u.is_ashore)
    groups = (planes[: refit_room(position, h)] for h, planes in idle.items())
    able = [planes for planes in groups if planes and not any(judge_refit(position, planes))]

    def everywhere() -> Ruling[Pos]:
        after, reasons = position, list[Reason]()
        for planes in able:
            if not any(judge_refit(after, planes)):
                done = refit(after, planes)
                after, reasons = done.value, [*reasons, *done.reasons]
        return Ruling(after, tuple(reasons))

    waiting = [plane for planes in able for plane in idle[planes[0].hex]]
    tries = Details(group="stack", candidates=lambda: (Pick("refit", ids(planes)) for planes in able))
    some = units_action(
        position, "refit", "Refit", "Click Inactive planes at one base.", waiting, judge_refit, refit, **tries
    )
    return some, button("refit-all", "Refit at every base", everywhere, when=some.when)

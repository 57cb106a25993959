"""OCS 15.1: refitting planes."""

from tutor.engine.deeds import Deed
from tutor.engine.position import by_hex, ids
from tutor.engine.procedure import Offer, Pick
from tutor.engine.ruling import Reason, Ruling
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.actions import offered, told
from tutor.games.forgotten_war.rules.series.refit import judge_refit, most_refitted, refit


def refit_actions(position: Pos) -> tuple[Deed, ...]:
    idle = by_hex(u for u in position.of(position.side) if u.is_plane and not u.active and u.is_ashore)
    groups = (planes[: most_refitted(position, h)] for h, planes in idle.items())
    able = [planes for planes in groups if planes and not any(judge_refit(position, planes))]

    def everywhere() -> Ruling[Pos]:
        after, reasons = position, list[Reason]()
        for planes in able:
            if not any(judge_refit(after, planes)):
                done = refit(after, planes)
                after, reasons = done.value, [*reasons, *done.reasons]
        return Ruling(after, tuple(reasons))

    some = offered(
        position,
        "refit",
        "Refit",
        "Click Inactive planes at one base.",
        [plane for planes in able for plane in idle[planes[0].hex]],
        lambda pick: judge_refit(position, position.named(pick.units)),
        lambda pick: told(refit(position, position.named(pick.units))),
        candidates=lambda: (Pick("refit", ids(planes)) for planes in able),
    )
    return (
        (*some, Deed(Offer(verb="refit-all", label="Refit at every base"), lambda _: told(everywhere())))
        if some
        else ()
    )

"""Rules 10.14-10.17 in play: the winners choose who advances."""

from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Offer, Pick, Steps
from tutor.engine.ruling import Ruling, fault, verdict
from tutor.engine.words import listed
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.play.entering import go_along
from tutor.games.inchon.rules.advance import AdvanceRights, advance_paths, judge_advance


def _who_advances(position: Pos, rights: AdvanceRights) -> Choice | None:
    able = ids(unit for unit in position.named(rights.winners) if any(advance_paths(position, rights, [unit])))
    if not able:
        return None
    bound = tuple(id_ for id_ in rights.bound if id_ in able)
    owing = verdict(
        [fault("10.15", f"{listed(bound)} won across water, and must advance first.", units=bound)] * bool(bound)
    )

    def check(pick: Pick) -> Ruling[bool]:
        ruling = judge_advance(position, rights, position.named(pick.units), pick.hexes)
        return owing if bound and ruling.value and not set(pick.units) <= set(bound) else ruling

    def route(pick: Pick, to: Hex) -> tuple[Hex, ...]:
        stack = position.named(pick.units)
        legal = sorted((path for path in advance_paths(position, rights, stack) if path[-1] == to), key=len)
        if legal or to in rights.vacated or to in position.board.neighbours[stack[0].hex]:
            return legal[0] if legal else (to,)
        via = min(rights.vacated, key=lambda h: position.board.distance(h, to))
        return (via, *position.board.line(via, to))

    def guide(pick: Pick) -> Marks:
        paths = advance_paths(position, rights, position.named(pick.units)) if pick.units else ()
        return Marks(tuple({(path[-1], "reach"): 0 for path in paths}))

    advance = Offer(
        verb="advance",
        label="Advance",
        how="Click the counters that advance, then where they end.",
        group="stack",
        units=bound or able,
        picked=able if len(able) == 1 else (),
        shape="path",
        route=route,
        check=check,
        guide=guide,
        candidates=lambda: (
            Pick("advance", (unit.id,), path)
            for unit in position.named(able)
            for path in advance_paths(position, rights, [unit])
        ),
    )
    stay = Offer(verb="hold", label="No more advances", check=lambda _: owing)
    prompt = f"The enemy has left {listed(rights.vacated)}. The winners {'must' if bound else 'may'} advance."
    rule = "10.17A" if rights.defending else "10.14A"
    marks = Marks(tuple((h, "target") for h in rights.vacated))
    return Choice(position, position.units[able[0]].side, prompt, (advance, stay), rule, marks)


def offer_advance(position: Pos, rights: AdvanceRights) -> Steps[Pos]:
    while choice := _who_advances(position, rights):
        pick = yield choice
        if pick.verb == "hold":
            break
        position = yield from go_along(position, pick.units, pick.hexes)
        rights = replace(rights, winners=tuple(id_ for id_ in rights.winners if id_ not in pick.units))
    return position

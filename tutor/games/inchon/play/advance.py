"""Rules 10.14-10.17 in play: the winners choose who advances."""

from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.ruling import fault
from tutor.engine.sketches import tinted
from tutor.engine.words import listed
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.play.entering import go_along
from tutor.games.inchon.rules.advance import AdvanceRights, advance_paths, judge_advance
from tutor.games.inchon.rules.retreat import Path, Stack
from tutor.kit.actions import Judgement, button
from tutor.kit.menu import Menu, ask
from tutor.kit.moves import path_action


def _advance_actions(position: Pos, rights: AdvanceRights, able: tuple[str, ...], bound: tuple[str, ...]) -> Menu:
    owing = [fault("10.15", f"{listed(bound)} won across water, and must advance first.", units=bound)] if bound else []

    def judge(position: Pos, stack: Stack, path: Path) -> Judgement:
        ruling = judge_advance(position, rights, stack, path)
        return owing if bound and ruling.value and not set(ids(stack)) <= set(bound) else ruling

    def route(pick: Pick, to: Hex) -> Path:
        stack = position.named(pick.units)
        legal = sorted((path for path in advance_paths(position, rights, stack) if path[-1] == to), key=len)
        if legal or to in rights.vacated or to in position.board.neighbours[stack[0].hex]:
            return legal[0] if legal else (to,)
        via = min(rights.vacated, key=lambda h: position.board.distance(h, to))
        return (via, *position.board.line(via, to))

    advance = path_action(
        position,
        "advance",
        "Advance",
        "Click the counters that advance, then where they end.",
        bound or able,
        lambda position, stack: advance_paths(position, rights, stack),
        judge,
        picked=able if len(able) == 1 else (),
        route=route,
    )
    return advance, button("hold", "No more advances", reasons=owing)


def offer_advance(position: Pos, rights: AdvanceRights) -> Steps[Pos]:
    rule, marks = "10.17A" if rights.defending else "10.14A", tinted(rights.vacated, "target")
    while able := ids(u for u in position.named(rights.winners) if any(advance_paths(position, rights, [u]))):
        bound = tuple(id_ for id_ in rights.bound if id_ in able)
        prompt = f"The enemy has left {listed(rights.vacated)}. The winners {'must' if bound else 'may'} advance."
        menu = _advance_actions(position, rights, able, bound)
        pick = yield from ask(position, position.units[able[0]].side, prompt, rule, menu, marks=marks)
        if pick.verb == "hold":
            break
        position = yield from go_along(position, pick.units, pick.hexes)
        rights = replace(rights, winners=tuple(id_ for id_ in rights.winners if id_ not in pick.units))
    return position

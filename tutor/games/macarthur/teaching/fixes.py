"""Small changes that might mend a move, an attack, a retreat, a landing or a supply line. The teaching layer checks each."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from tutor.engine.coursework import Fix
from tutor.engine.grid import Hex
from tutor.engine.look import Line, Marks
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Pick
from tutor.engine.question import Question
from tutor.engine.words import counted, listed
from tutor.games.macarthur.model.counters import BLUE, Force, Size, Unit
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import garrison, held_by, towns_next_to
from tutor.games.macarthur.questions.general import March
from tutor.games.macarthur.rules import landings, movement

Path = tuple[Hex, ...]
Ids = tuple[str, ...]
_LEGAL = {"legal": True}


def _going(ask: str, stack: Ids, path: Path) -> Question:
    return Question(ask, {"unit": stack[0], "path": path, "with_": stack[1:]}, _LEGAL)


def _arrow(stack: Sequence[Unit], path: Path) -> Marks:
    lines = (Line((stack[0].hex, *path), "move"),)
    return Marks(((path[-1], "right"),), lines=lines, halos=dict.fromkeys(ids(stack), "lit"))


def _by_way(path: Path) -> str:
    return f"by way of {listed(path[:-1])}" if path[1:] else f"straight to {path[0]}"


def _fewer(position: Pos, ask: str, stack: Sequence[Unit], path: Path) -> Iterator[Fix]:
    for kept in range(1, len(stack)):
        some = sorted(stack, key=lambda unit: (unit.landed, unit.size))[:kept]
        text = f"Send only {Force.of(some)} that way."
        yield Fix(text, _arrow(some, path), position, _going(ask, ids(some), path), len(stack) - kept, "fewer")


def _move(position: Pos, unit: str, path: Path, with_: Ids = ()) -> Iterator[Fix]:
    if not path:
        return
    stack = position.named((unit, *with_))
    now, who = position.but(side=stack[0].side), ids(stack)
    if other := movement.route(now, stack, path[-1]):
        cost = counted(sum(movement.price(now, stack, other)), "point")
        yield Fix(
            f"Go {_by_way(other)}, for {cost}.", _arrow(stack, other), position, _going("move", who, other), 0, "route"
        )
    for short in (path[:steps] for steps in range(1, len(path))):
        text = f"Go no further than {short[-1]}."
        yield Fix(text, _arrow(stack, short), position, _going("move", who, short), len(path) - len(short), "short")
    yield from _fewer(position, "move", stack, path)
    if left := movement.points_left(now):
        more = movement.price(now, stack, path).main - left.main
        if more > 0:
            richer = position.with_state(points=position.state.spent + left.main + more)
            text = f"Wait for a turn with {counted(more, 'point')} more."
            yield Fix(text, _arrow(stack, path), richer, _going("move", who, path), 10 + more, "points")


def _moves(position: Pos, moves: tuple[March, ...]) -> Iterator[Fix]:
    for index, march in enumerate(moves):
        for kept in range(1, len(march.units) if march.path else 0):
            fewer = (*moves[:index], March(march.units[:kept], march.path), *moves[index + 1 :])
            left = position.named(march.units[kept:])
            text, marks = (
                f"Leave {Force.of(left)} behind in {left[0].hex}.",
                Marks(halos=dict.fromkeys(ids(left), "lit")),
            )
            yield Fix(text, marks, position, Question("moves", {"moves": fewer}, _LEGAL), len(left), "fewer")


def _retreat(position: Pos, unit: str, path: Path, with_: Ids = ()) -> Iterator[Fix]:
    stack = position.named((unit, *with_))
    for to in towns_next_to(position, stack[0].hex):
        question = _going("retreat", ids(stack), (to,))
        fights = to in held_by(position, next(side for side in position.game.sides if side != stack[0].side))
        text = f"{'Break out' if fights else 'Retreat'} to {to} instead."
        yield Fix(text, _arrow(stack, (to,)), position, question, fights, "road")
    if path:
        yield from _fewer(position, "retreat", stack, path)


def _attack(position: Pos, attackers: Ids, targets: Path, **rest: Any) -> Iterator[Fix]:
    for side, target in ((position.units[a].side, t) for a in attackers[:1] for t in targets[:1]):
        for helper in (u for town in towns_next_to(position, target) for u in garrison(position, town)):
            if helper.side == side and helper.id not in attackers:
                question = Question(
                    "attack", {**rest, "attackers": (*attackers, helper.id), "targets": targets}, _LEGAL
                )
                text = f"Add {helper.id}, from {helper.hex}."
                yield Fix(text, _arrow([helper], (target,)), position, question, 1, "more")


def _landing(position: Pos, side: Side, hex: Hex, size: Size = "small", count: int = 1) -> Iterator[Fix]:
    tries = [(hex, fewer, "fewer") for fewer in range(1, count)]
    for place, units, kind in [*tries, *((area, count, "beach") for area in landings.landing_areas(position))]:
        question = Question("landing", {"side": side, "hex": place, "size": size, "count": units}, _LEGAL)
        text = f"Land only {counted(units, 'unit')} there." if kind == "fewer" else f"Use {place} instead."
        yield Fix(text, Marks(((place, "right"),)), position, question, count - units, kind)


def _supply(position: Pos, unit: str) -> Iterator[Fix]:
    for town in sorted(held_by(position, BLUE)):
        blockers, question = garrison(position, town), Question("supply", {"unit": unit}, {"supplied": True})
        marks = Marks(((town, "target"),))
        yield Fix(
            f"Drive Blue out of {town}.", marks, position.without(ids(blockers)), question, len(blockers), "clear"
        )


_BY_QUESTION: dict[str, Callable[..., Iterable[Fix]]] = {
    "move": _move,
    "moves": _moves,
    "retreat": _retreat,
    "attack": _attack,
    "landing": _landing,
    "supply": _supply,
}


def candidate_fixes(position: Pos, question: Question) -> Iterable[Fix]:
    if (
        question.ask not in _BY_QUESTION
        or question.answer(position)["supplied" if question.ask == "supply" else "legal"]
    ):
        return ()
    return _BY_QUESTION[question.ask](position, **question.arguments)


def question_for(position: Pos, pick: Pick) -> Question | None:
    if not pick.hexes:
        return None
    match pick.verb:
        case "move" | "retreat" if pick.units:
            return Question(pick.verb, _going(pick.verb, pick.units, pick.hexes).arguments)
        case "land-large" | "land-small":
            return Question("landing", {"side": position.side, "hex": pick.hexes[0], "size": pick.verb.split("-")[1]})
        case "drop":
            return Question("drop", {"hex": pick.hexes[0]})
    return None

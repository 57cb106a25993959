"""Small changes that might mend a move, an attack, a retreat, a landing or a supply line. The teaching layer checks each."""

from collections.abc import Iterator, Sequence

from tutor.engine.coursework import Fix
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Pick
from tutor.engine.question import Question
from tutor.engine.sketches import arrow, haloed, tinted
from tutor.engine.words import counted, listed
from tutor.games.macarthur.model.counters import BLUE, Force, Unit, enemy
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import garrison, held_by, towns_next_to
from tutor.games.macarthur.questions.general import March
from tutor.games.macarthur.rules import landings, movement
from tutor.kit.fixes import Trouble, fixes_by_question
from tutor.kit.moves import Path

Ids = tuple[str, ...]


def _fewer(trouble: Trouble[Pos], stack: Sequence[Unit], path: Path) -> Iterator[Fix]:
    for kept in range(1, len(stack)):
        some = sorted(stack, key=lambda unit: (unit.landed, unit.size))[:kept]
        text, marks = f"Send only {Force.of(some)} that way.", arrow(some[0], path) | haloed(ids(some))
        yield trouble.fix(text, marks, len(stack) - kept, "fewer", unit=some[0].id, with_=ids(some[1:]))


def _move(trouble: Trouble[Pos], unit: str, path: Path, with_: Ids = ()) -> Iterator[Fix]:
    if not path:
        return
    position, stack = trouble.position, trouble.position.named((unit, *with_))
    now = position.but(side=stack[0].side)
    if other := movement.route(now, stack, path[-1]):
        way = f"by way of {listed(other[:-1])}" if other[1:] else f"straight to {other[0]}"
        cost = counted(sum(movement.price(now, stack, other)), "point")
        yield trouble.going(f"Go {way}, for {cost}.", other, 0, "route")
    yield from trouble.stopping_short("Go no further than {}.")
    yield from _fewer(trouble, stack, path)
    if left := movement.points_left(now):
        more = movement.price(now, stack, path).main - left.main
        if more > 0:
            richer = position.with_state(points=position.state.spent + left.main + more)
            yield trouble.going(
                f"Wait for a turn with {counted(more, 'point')} more.", path, 10 + more, "points", richer
            )


def _moves(trouble: Trouble[Pos], moves: tuple[March, ...]) -> Iterator[Fix]:
    for index, march in enumerate(moves):
        for kept in range(1, len(march.units) if march.path else 0):
            fewer = (*moves[:index], March(march.units[:kept], march.path), *moves[index + 1 :])
            left = trouble.position.named(march.units[kept:])
            text = f"Leave {Force.of(left)} behind in {left[0].hex}."
            yield trouble.fix(text, haloed(ids(left)), len(left), "fewer", moves=fewer)


def _retreat(trouble: Trouble[Pos], unit: str, path: Path, with_: Ids = ()) -> Iterator[Fix]:
    stack = trouble.position.named((unit, *with_))
    for to in towns_next_to(trouble.position, stack[0].hex):
        if to in held_by(trouble.position, enemy(stack[0].side)):
            yield trouble.going(f"Break out to {to} instead.", (to,), 1, "road")
        else:
            yield trouble.going(f"Retreat to {to} instead.", (to,), 0, "road")
    if path:
        yield from _fewer(trouble, stack, path)


def _attack(trouble: Trouble[Pos], attackers: Ids, targets: Path, **_: object) -> Iterator[Fix]:
    if not (attackers and targets):
        return
    position = trouble.position
    for helper in (unit for town in towns_next_to(position, targets[0]) for unit in garrison(position, town)):
        if helper.side == position.units[attackers[0]].side and helper.id not in attackers:
            text = f"Add {helper.id}, from {helper.hex}."
            yield trouble.fix(text, arrow(helper, targets[:1]), 1, "more", attackers=(*attackers, helper.id))


def _landing(trouble: Trouble[Pos], hex: Hex, count: int = 1, **_: object) -> Iterator[Fix]:
    for fewer in range(1, count):
        text = f"Land only {counted(fewer, 'unit')} there."
        yield trouble.fix(text, tinted([hex], "right"), count - fewer, "fewer", count=fewer)
    for area in landings.landing_areas(trouble.position):
        yield trouble.fix(f"Use {area} instead.", tinted([area], "right"), 0, "beach", hex=area)


def _supply(trouble: Trouble[Pos], unit: str) -> Iterator[Fix]:
    for town in sorted(held_by(trouble.position, BLUE)):
        blockers = garrison(trouble.position, town)
        yield trouble.clearing(f"Drive Blue out of {town}.", blockers, len(blockers))


candidate_fixes = fixes_by_question(
    {"move": _move, "moves": _moves, "retreat": _retreat, "attack": _attack, "landing": _landing, "supply": _supply}
)


def question_for(position: Pos, pick: Pick) -> Question | None:
    if not pick.hexes:
        return None
    match pick.verb:
        case "move" | "retreat" if pick.units:
            return Question(pick.verb, {"unit": pick.units[0], "path": pick.hexes, "with_": pick.units[1:]})
        case "land-large" | "land-small":
            return Question("landing", {"side": position.side, "hex": pick.hexes[0], "size": pick.verb.split("-")[1]})
        case "drop":
            return Question("drop", {"hex": pick.hexes[0]})
    return None

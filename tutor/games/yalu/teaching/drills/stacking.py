"""Drills on the stacking limits."""

from collections.abc import Iterator, Mapping

from tutor.engine.coursework import Brief
from tutor.engine.drafting import Draft, maker, route_words
from tutor.engine.words import listed, spelled
from tutor.games.yalu.model.counters import REGIMENT, REGIMENTS_IN_DIVISION, UN, Unit
from tutor.games.yalu.rules.stacking import COMMUNIST_LIMIT, ROK_LIMIT
from tutor.games.yalu.teaching.drills.front import ARMIES, Front, prices, who

_UN = "three-for-any-un-stack two-for-rok support-takes-room brigade-is-half"
_COMMUNIST = "any-four-communists armies-stop-at-three conscripts-take-room"
_SIZES = (
    f"{spelled(REGIMENTS_IN_DIVISION).capitalize()} regiments or brigades make a division, "
    f"and {spelled(REGIMENT)} battalions a regiment. Some units do not count."
)


def _un_stack(front: Front) -> list[Unit]:
    if front.needs("two-for-rok", otherwise=0.1):
        kinds = ["rok-division"] * (ROK_LIMIT - 1) + [front.pick(("rok-division", "rok-regiment"))]
        small = front.pick(("rok-regiment", "us-battalion"))
        if front.chance(0.3):
            kinds.append(small)
    else:
        brigades = ["british", "turks"] if front.needs("brigade-is-half", otherwise=0.2) else []
        smaller = [front.pick(("us-regiment", "rok-regiment", "us-battalion", "rok-division")) for _ in range(2)]
        second = brigades or [front.pick(("us-division", "rok-division"))]
        kinds = [front.pick(("us-division", "rok-division")), *second, *smaller[: front.random.randint(0, 2)]]
    uncounted = front.pick(("tank", "artillery", "garrison"))
    if front.needs("support-takes-room", otherwise=0.3):
        kinds.append(uncounted)
    return [front.put(kind, front.middle) for kind in kinds]


def _communist_stack(front: Front) -> list[Unit]:
    army = front.pick(("20", "27") if front.needs("armies-stop-at-three", otherwise=0.3) else ARMIES)
    stack = [
        front.put("pva", front.middle, id_)
        for id_ in ARMIES[army][: front.random.randint(COMMUNIST_LIMIT - 1, COMMUNIST_LIMIT + 1)]
    ]
    if len(stack) <= COMMUNIST_LIMIT and front.chance(0.7):
        stack.append(front.put(front.pick(("pva", "nkpa")), front.middle))
    if front.needs("conscripts-take-room", otherwise=0.3):
        stack.append(front.put("conscript", front.middle))
    return stack


def _roll_call(stack: list[Unit]) -> str:
    return listed(f"{unit.id} (army {unit.army})" if unit.army else who(unit) for unit in stack)


@maker("stack", "legal", f"{_UN} {_COMMUNIST}", _SIZES, "The limit depends on the side, and on who is in the stack.")
def within_the_limit(brief: Brief) -> Iterator[Draft]:
    front = Front(brief, 5, 4)
    side = front.side(_UN, _COMMUNIST)
    stack = _un_stack(front) if side == UN else _communist_stack(front)
    front.hills(1)
    prompt = f"{front.middle} holds {_roll_call(stack)}. Is that within the stacking limit?"
    yield front.position(side, "designation"), {"hex": front.middle}, prompt


@maker("stack", "divisions", "support-takes-room brigade-is-half conscripts-take-room", _SIZES, tries=6)
def size_of_the_stack(brief: Brief) -> Iterator[Draft]:
    front = Front(brief, 5, 4)
    side = front.side(_UN, _COMMUNIST)
    stack = _un_stack(front) if side == UN else _communist_stack(front)
    front.hills(1)
    prompt = f"{front.middle} holds {_roll_call(stack)}. How many divisions is that for stacking? It may be a fraction."
    yield front.position(side, "movement"), {"hex": front.middle}, prompt


_FOUR_STRONG = "20"
_ROOMS: Mapping[str, tuple[str, ...]] = {
    "two-for-rok": ("rok-division", "rok-division"),
    "three-for-any-un-stack": ("us-division", "rok-division"),
    "support-takes-room": ("us-division", "tank", "garrison"),
    "brigade-is-half": ("british", "turks", "us-regiment"),
    "any-four-communists": ("nkpa", "nkpa", "nkpa"),
    "conscripts-take-room": ("nkpa", "nkpa", "conscript"),
}
"""For each misreading, a stack that it misjudges: for a ROK division to join, or for a Chinese one."""


@maker(
    "room",
    "hexes",
    f"{_UN} {_COMMUNIST}",
    "Count each stack with the newcomer in it. The limit depends on who is then there.",
    _SIZES,
    tries=3,
)
def room_to_join(brief: Brief) -> Iterator[Draft]:
    front = Front(brief, 6, 5)
    side = front.side(_UN, _COMMUNIST)
    first, *its_army = ARMIES[_FOUR_STRONG]
    joiner = front.put("rok-division", front.middle) if side == UN else front.put("pva", front.middle, first)
    names = front.shuffled((_UN if side == UN else _COMMUNIST).split())
    left_out = front.pick([*(name for name in names if not brief.wants(name)), ""])
    stacks = []
    for name in (name for name in names if name != left_out):
        hex_ = front.beside(front.middle)
        if name in _ROOMS:
            stacks.append([front.put(kind, hex_) for kind in _ROOMS[name]])
        else:
            stacks.append([front.put("pva", hex_, id_) for id_ in its_army])
    front.hills(1)
    held = " ".join(f"{stack[0].hex} holds {_roll_call(stack)}." for stack in stacks)
    prompt = f"{held} Pick every stack that {_roll_call([joiner])} could join within the limit."
    yield front.position(side, "movement"), {"unit": joiner.id}, prompt


@maker(
    "move",
    "legal",
    "communists-pass-full-hexes un-cannot-pass-full-hexes",
    "Count each hex on the way with the moving unit in it.",
    "One side must keep to its limit at every moment. The other need not while it moves.",
)
def passing_through(brief: Brief) -> Iterator[Draft]:
    front = Front(brief, 6, 5)
    side = front.side("un-cannot-pass-full-hexes", "communists-pass-full-hexes")
    mover = front.regular(side, front.spot((1, 2)))
    path = front.walk(mover.hex, 3)
    front.fill(side, path[0])
    if front.level > 1:
        for hex_ in path[1:-1]:
            front.regular(side, hex_)
    position = front.position(side, "movement")
    prompt = f"May {who(mover)} move {route_words((mover.hex, *path))}? {prices(position, mover)}"
    yield position, {"unit": mover.id, "path": path}, prompt


MAKERS = (within_the_limit, size_of_the_stack, passing_through, room_to_join)

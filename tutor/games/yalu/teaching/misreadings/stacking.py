"""Misreadings of the stacking limits."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from tutor.engine.coursework import Misreading
from tutor.engine.words import spelled
from tutor.games.yalu.model.counters import COMMUNIST, REGIMENTS_IN_DIVISION, UN, Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.model.words import ordinal
from tutor.games.yalu.rules.movement import stacks_on_the_move
from tutor.games.yalu.rules.stacking import COMMUNIST_LIMIT, ROK_LIMIT, UN_LIMIT, divisions, limit, stacks_freely

_TOPICS = ("stacking",)
_UN, _ROK, _COMMUNIST = spelled(UN_LIMIT), spelled(ROK_LIMIT), spelled(COMMUNIST_LIMIT)
_ONE_MORE = COMMUNIST_LIMIT + 1
Limit = tuple[int | None, str, str]


def _limit_of(most: int, applies: Callable[[Sequence[Unit]], bool]) -> Callable[..., Limit]:
    def amended(usual: Callable[[Pos, Sequence[Unit]], Limit], position: Pos, counting: Sequence[Unit]) -> Limit:
        found = usual(position, counting)
        return (most, found[1], found[2]) if applies(counting) else found

    return amended


def _brigades_as_halves(usual: Callable[..., Fraction], position: Pos, stack: Sequence[Unit]) -> Fraction:
    return usual(position, stack) + Fraction(sum(unit.size == "brigade" for unit in stack), 6)


MISREADINGS = (
    Misreading(
        "three-for-any-un-stack",
        "Any UN stack may hold three divisions",
        "7.2.1",
        _TOPICS,
        "You allowed three divisions in a UN stack that is not all ROK.",
        f"The UN's limit is {_UN} divisions. It is {_ROK} only if every unit that counts is ROK.",
        limit.amended(_limit_of(3, lambda stack: stack[0].side == UN)),
    ),
    Misreading(
        "two-for-rok",
        "ROK stacks stop at two divisions",
        "7.2.2",
        _TOPICS,
        "You held an all-ROK stack to two divisions.",
        f"ROK units by themselves may stack {_ROK} divisions. Tanks, artillery and garrisons do not spoil that.",
        limit.amended(_limit_of(2, lambda stack: stack[0].side == UN)),
    ),
    Misreading(
        "any-four-communists",
        "Any four Communist divisions may stack",
        "7.1.1",
        _TOPICS,
        "You allowed four Communist divisions that are not all of one army.",
        f"Any {_COMMUNIST} Communist divisions may stack. "
        f"A {ordinal(_ONE_MORE)} is allowed only if all {spelled(_ONE_MORE)} are of one Chinese army.",
        limit.amended(_limit_of(4, lambda stack: stack[0].side == COMMUNIST)),
    ),
    Misreading(
        "armies-stop-at-three",
        "No Communist stack exceeds three divisions",
        "7.1.1",
        _TOPICS,
        "You held one Chinese army to three divisions.",
        f"All the divisions of one Chinese army may share a hex. The limit of {_COMMUNIST} is for mixed stacks.",
        limit.amended(_limit_of(3, lambda stack: stack[0].side == COMMUNIST)),
    ),
    Misreading(
        "support-takes-room",
        "Tanks, artillery and garrisons count for stacking",
        "7.2.4",
        _TOPICS,
        "You counted a tank, artillery or garrison unit toward the limit.",
        "Tanks, artillery and garrisons stack freely. Count only the other combat units.",
        stacks_freely.amended(lambda usual, p, unit: usual(p, unit) and (unit.side != UN or unit.is_ship)),
    ),
    Misreading(
        "conscripts-take-room",
        "A conscript counts as a division",
        "7.1.1",
        _TOPICS,
        "You counted a conscript toward the limit.",
        "Conscripts stack freely. Count only the regular divisions.",
        stacks_freely.amended(lambda usual, p, unit: usual(p, unit) and not unit.is_conscript),
    ),
    Misreading(
        "brigade-is-half",
        "A brigade is half a division",
        "7.2.3",
        _TOPICS,
        "You counted a brigade as half a division.",
        f"A brigade counts as a regiment does. {spelled(REGIMENTS_IN_DIVISION).capitalize()} of either make a division.",
        divisions.amended(_brigades_as_halves),
    ),
    Misreading(
        "communists-pass-full-hexes",
        "Communist stacking is checked only after moving",
        "7.1.2",
        _TOPICS,
        "You took a Communist unit through a hex that had no room for it.",
        "The Communist limit holds at every moment, even in passing. Only the UN may overstack while it moves.",
        stacks_on_the_move.amended(lambda usual, p, unit: False),
        habits=(("Inchon", "9.2"),),
    ),
    Misreading(
        "un-cannot-pass-full-hexes",
        "UN units cannot pass through a full hex",
        "7.2.6",
        _TOPICS,
        "You stopped a UN unit from passing through a full hex.",
        "The UN's limit is lifted during its Movement Phase. It must be met again when the phase ends.",
        stacks_on_the_move.amended(lambda usual, p, unit: True),
    ),
)

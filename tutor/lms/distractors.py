"""Wrong answers that no misreading gives, to fill out a question's choices."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from tutor.engine.grid import Hex
from tutor.engine.position import AnyPosition
from tutor.engine.question import Plain, Question, plain

_SPREAD = 3


def near_misses(
    position: AnyPosition, question: Question, key: str, truth: Plain, others: Sequence[Plain], random: Random
) -> list[Plain]:
    """The most plausible first. `others` are the answers to like questions."""
    kind = position.game.questions[question.ask]
    hint = kind.keys[key]
    if isinstance(truth, bool):
        return [not truth]
    if hint == frozenset[Hex] and isinstance(truth, list):
        return _other_regions(position, {str(hex_) for hex_ in truth}, random)
    if hint == Hex and truth in position.board:
        return _shuffled(sorted(position.board.neighbours[str(truth)]), random)
    if isinstance(truth, int) or hint is Fraction:
        return _nearby_numbers(Fraction(str(truth)), random)
    if key in kind.choices:
        return _nearby_words(kind.choices[key], truth, random)
    return _shuffled(others, random) or _nearby_odds(truth)


def _shuffled(values: Sequence[Plain], random: Random) -> list[Plain]:
    return random.sample(list(values), len(values))


def _nearby_numbers(truth: Fraction, random: Random) -> list[Plain]:
    """From a run in which the answer has any place, so that it is not the middle one."""
    step = Fraction(1, truth.denominator)
    low = truth - step * random.randint(0, _SPREAD)
    if truth >= 0:
        low = max(low, Fraction(0))
    return _shuffled([plain(low + step * n) for n in range(_SPREAD + 1)], random)


def _nearby_words(choices: Sequence[str], truth: Plain, random: Random) -> list[Plain]:
    at = choices.index(str(truth)) if truth in choices else 0
    first = max(min(at - random.randint(0, _SPREAD), len(choices) - _SPREAD - 1), 0)
    return _shuffled(choices[first : first + _SPREAD + 1], random)


def _nearby_odds(truth: Plain) -> list[Plain]:
    attack, colon, defence = str(truth).partition(":")
    if not (colon and attack.isdigit() and defence.isdigit()):
        return []
    ladder = [*(f"1:{n}" for n in range(int(defence) + 2, 1, -1)), *(f"{n}:1" for n in range(1, int(attack) + 3))]
    at = ladder.index(str(truth)) if truth in ladder else ladder.index("1:1")
    return [*ladder[max(at - 1, 0) : at + 3]]


def _other_regions(position: AnyPosition, truth: set[str], random: Random) -> list[Plain]:
    """Each differs by one or two hexes at the edge, and by some that another shares, so that no vote finds the answer."""
    board = position.board
    around = {near for hex_ in truth or position.stacks for near in board.neighbours[hex_]} - truth
    edge = sorted(around | {hex_ for hex_ in truth if around.intersection(board.neighbours[hex_])} or truth)
    changed = random.sample(edge, min(2, len(edge)))
    return [plain(truth.symmetric_difference(hexes)) for hexes in (changed[:1], changed[1:], changed)]

"""A wrong answer to one key of a question."""

from collections.abc import Sequence
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import AnyPosition
from tutor.engine.question import Answer, Plain, Question
from tutor.teaching.misses.hexes import WrongHexes
from tutor.teaching.misses.rules import Miss, cited_in
from tutor.teaching.misses.values import WrongValue


def wrong_answer(
    position: AnyPosition,
    question: Question,
    answer: Answer,
    key: str,
    given: Plain,
    rules: Sequence[str],
    told: Sequence[str] = (),
    hide: bool = True,
) -> Miss:
    """`rules` are those practised, and `told` is what has been said of the mistake: a rule named there comes first.

    Without `hide`, as in a drill, the answer is on show and the reasons may state it.
    """
    game, truth = position.game.name, answer[key]
    kind = position.game.questions[question.ask].keys[key]
    rules = cited_in(game, told) or rules
    if isinstance(given, list) and isinstance(truth, list):
        picked, wanted = [str(hex_) for hex_ in given], [str(hex_) for hex_ in truth]
        secrets = [hex_ for hex_ in wanted if hide and hex_ not in picked]
        return WrongHexes(position, question, answer, wanted, rules, secrets).miss(picked, bool(told))
    if kind == Hex and isinstance(truth, str):
        hexes = WrongHexes(position, question, answer, [truth], rules, [truth] if hide else [])
        return Miss(reasons=hexes.miss([str(given)], bool(told)).reasons)
    return WrongValue(game, answer, key, rules, kind in (int, Fraction), hide).miss(given, bool(told))

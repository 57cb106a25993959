"""The keys of a scenario file that ask, demonstrate or set an exercise."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any

from tutor.engine.position import Between
from tutor.engine.procedure import Pick
from tutor.engine.question import Question, QuestionKind
from tutor.files.figures import figured, reworded
from tutor.files.nodes import Node
from tutor.files.questions import expected_from, kind_asked, pick_from, question_from
from tutor.files.reader import BAD, AnyUnit, OneOf, ReadBy, Reader, keys_of, many, with_hints
from tutor.files.scalars import word
from tutor.files.scenario import Beat, Exercise, Mistake, Scenario

TEACHING_KEYS = {spelled: key for spelled, key in keys_of(Scenario).items() if key.name not in ("position", "source")}


def read_teaching(reader: Reader, given: Mapping[str, Node]) -> dict[str, Any]:
    """The fields of a Scenario, all but its position."""
    asked = reader.items(given["questions"]) if "questions" in given else []
    readers = {
        Pick: ReadBy(pick_from),
        Question: ReadBy(question_from),
        Beat: ReadBy(_beat),
        Exercise: ReadBy(lambda reader, node: _exercise(reader, node, asked[0] if asked else None)),
    }
    keys = with_hints(
        TEACHING_KEYS,
        show=_layers(reader),
        keeps=many(OneOf("a component", (*reader.game.charts, "counters", "map", "readings"))),
        phases=Annotated[int, Between(0, 9999)],
        dice=many(Annotated[int, Between(0, 99999)]),
    )
    values = replace(reader, readers=readers).values(given, keys)
    return {name: reworded(value, figured, name) for name, value in values.items()}


def _layers(reader: Reader) -> Any:
    return many(OneOf("an overlay of this game", tuple(reader.game.layers)))


def _beat(reader: Reader, node: Node) -> Any:
    show = ReadBy(lambda reader, node: None if node.is_null else reader.value(node, _layers(reader)))
    beat = reader.record(node, Beat, "a step of the script", show=show, units=many(AnyUnit))
    if beat is not BAD and beat.refused and not beat.play:
        return reader.refuse(node, "'refused' needs something to 'play'")
    return beat


def _exercise(reader: Reader, node: Node, first: Node | None) -> Any:
    given = {word(key.text or ""): value for key, value in node.pairs or ()}
    kind, key = _key_asked(reader, given["key"], first) if "key" in given else (None, "")

    def answer(reader: Reader, node: Node) -> Any:
        if "key" not in given:
            return reader.refuse(node, "'answer' is for an exercise with a 'key': for a goal, give the wrong 'play'")
        return expected_from(reader, node, kind, key) if kind else None

    def mistake(reader: Reader, node: Node) -> Any:
        found = reader.record(node, Mistake, "a wrong answer", answer=ReadBy(answer))
        if (
            found is not BAD
            and not found.play
            and "answer" not in (word(key.text or "") for key, _ in node.pairs or ())
        ):
            return reader.refuse(node, "a wrong answer needs the key 'answer' or 'play'")
        return found

    hints = {"key": ReadBy(lambda *_: key), "wrong": many(ReadBy(mistake))}
    exercise = reader.record(node, Exercise, "the exercise", **hints)
    if exercise is BAD:
        return BAD
    if ("key" in given) + bool(exercise.goal) + bool(exercise.options) != 1:
        return reader.refuse(node, "an exercise takes either a 'key' or a 'goal' or 'options'")
    if exercise.options and not any(option.right for option in exercise.options):
        return reader.refuse(node, "none of the 'options' is marked 'right: true'")
    for question in exercise.goal:
        if not (question.expect or question.cites):
            reader.refuse(replace(node, line=question.line), "each question of a goal needs an 'expect'")
    return exercise


def _key_asked(reader: Reader, node: Node, first: Node | None) -> tuple[QuestionKind | None, str]:
    if first is None:
        reader.refuse(node, "an exercise with a 'key' needs a question under 'questions'")
        return None, ""
    # The question's own faults are reported where it is read.
    ask = kind_asked(replace(reader, faults=[]), first)
    if ask is BAD:
        return None, ""
    kind = reader.game.questions[ask]
    key = reader.one_of(node, f"a key of the answer to '{ask}'", kind.keys)
    return (None, "") if key is BAD else (kind, key)

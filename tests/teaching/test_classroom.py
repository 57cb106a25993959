"""A class: its set of drills, result codes, papers, link and results."""

import csv
import io
import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor import games
from tutor.files.components import Components, write_components
from tutor.files.faults import BadInput
from tutor.files.rule_index import rule_index
from tutor.teaching import owner
from tutor.teaching.classroom.codes import Result, mark, marks_of, read_code, write_code
from tutor.teaching.classroom.quiz import QuizController
from tutor.teaching.classroom.results import read_results
from tutor.teaching.classroom.sets import DrillSet
from tutor.teaching.controllers.answering import spoken
from tutor.ui.classroom.link import class_address
from tutor.ui.classroom.paper import paper
from tutor.ui.drawing import picture

TOPICS = ("zones", "supply")
HAN, SLIP = "zone-crosses-han", "zone-to-zone"


def drills(number=1, count=10, on_paper=False):
    return DrillSet.of("inchon", TOPICS, count, number, on_paper)


def code(*troubles, tag=0):
    return write_code("inchon", Result(1, tag, 10, 10 - len(troubles), marks_of(troubles)))


def test_everyone_gets_the_same_drills_whatever_they_own():
    ours = [drills().drill(n) for n in range(10)]
    assert [drill.topic for drill in ours] == ["zones"] * 5 + ["supply"] * 5
    assert len({drill.mistakes[0].name for drill in ours}) == 10
    theirs = Components(games.game_named("inchon")).with_cell("terrain", "rural", "non-mech", "2")
    owner.adopt({"inchon": write_components(theirs)})
    try:
        assert [drills().drill(n) for n in range(10)] == ours
    finally:
        owner.adopt({})
    assert ours[0] not in (drills(2).drill(0), drills(on_paper=True).drill(0))


@pytest.mark.parametrize("number", ["0", "1000", "x", "²", ""])
def test_a_bad_set_number_is_refused(number):
    with pytest.raises(BadInput, match="from 1 to 999"):
        drills(number)


def test_only_first_answers_count_and_a_reload_keeps_them():
    controller = QuizController(drills(count=3))
    assert not controller.use("next")
    slip = controller.drill.mistakes[0]
    controller.controller.submit(slip.answer)
    controller.controller.submit(controller.drill.solution)
    again = QuizController(drills(count=3))
    again.resume(json.loads(json.dumps(controller.memento())))
    for key in ("next", "next", "finish"):
        again.controller.submit(again.drill.solution)
        assert again.use(key)
    results = read_results("inchon", again.screen().feedback.headline)
    (learner,) = results.learners
    assert (learner.result.asked, learner.result.right, learner.result.tag) == (3, 2, controller.result.tag)
    rule = rule_index("inchon")[games.coursework_for("inchon").misreadings[slip.name].rule]
    assert results.rules() == [(f"{rule.rule} {rule.title}", 1)]


@given(st.integers(1, 999), st.integers(0, 1023), st.integers(0, 30), st.lists(st.text(max_size=5), max_size=10))
def test_a_code_reads_back_however_it_is_copied(number, tag, asked, names):
    result = Result(number, tag, asked, asked // 2, marks_of(names))
    text = write_code("inchon", result)
    for typed in (
        text,
        text.lower().replace("0", "o").replace("1", "l"),
        text.replace("-", " "),
        text.replace("-", ""),
    ):
        assert [(one.name, one.result) for one in read_results("inchon", f"Grace Ng: {typed}").learners] == [
            ("Grace Ng", result)
        ]


def test_any_one_slip_of_the_pen_is_caught():
    text = code(HAN)
    for slipped in (text[:n] + other + text[n + 1 :] for n in range(len(text)) for other in ("", "7", "K")):
        if slipped.replace("-", "") != text.replace("-", ""):
            with pytest.raises(ValueError):
                read_code("inchon", slipped)


def test_the_class_topics_have_a_mark_each():
    known = games.coursework_for("inchon").misreadings.values()
    everything = {m.name for m in known} | {rule_index("inchon")[m.rule].rule for m in known}
    marks = [mark(name) for name in everything]
    ours = {n for m in known if set(m.topics) & set(TOPICS) for n in (m.name, rule_index("inchon")[m.rule].rule)}
    assert [name for name in ours if marks.count(mark(name)) > 1] == []


def test_codes_add_up_and_bad_lines_are_named():
    lines = [
        f"Ada, {code(HAN, SLIP)}",
        "",
        f"{code(HAN, '5.2', tag=1)}\t=cmd|<script>",
        f"{code(tag=2)} {code(tag=3)}",
        f"Eve {code(HAN, SLIP)}",
        f"Bob {code(SLIP)[:-1]}",
        "Hello",
    ]
    results = read_results("inchon", "\r\n".join(lines))
    assert [(rule.split()[0], count) for rule, count in results.rules()] == [("5.2", 2), ("5.3", 1)]
    assert results.misreadings() == [("Zones reach across the Han", 2), ("A unit may slip from zone to zone", 1)]
    assert [fault[:6] for fault in results.faults] == ["Line 5", "Line 6", "Line 7"]
    assert "already counted, for Ada" in results.faults[0] and "cut short" in results.faults[1]
    names = [row["learner"] for row in csv.DictReader(io.StringIO(results.as_csv()))]
    assert names == ["Ada", "Ada", "'=cmd|<script>", "'=cmd|<script>", "Learner 3", "Learner 4"]


def test_format_1_still_reads():
    (learner,) = read_results("inchon", (Path(__file__).parents[1] / "formats/result-code-1.txt").read_text()).learners
    assert (learner.result.number, learner.result.asked, learner.result.right) == (7, 10, 8)
    assert [(t.rule.split()[0], t.misreading) for t in learner.troubles] == [
        ("5.2", "Zones reach across the Han"),
        ("6.4", ""),
    ]


def test_the_key_has_the_answers_and_the_worksheet_has_not():
    set_ = drills(count=4, on_paper=True)
    sheet, key = paper(set_, key=False), paper(set_, key=True)
    assert sheet.count("tutor-position") == key.count("tutor-position") == 4
    assert all(f"Answer: {spoken(set_.drill(n).solution)}<" in key for n in range(4))
    assert "Answer:" not in sheet and "suggests" not in sheet


@pytest.mark.parametrize(
    ("here", "served", "link"),
    [
        ("http://127.0.0.1:8866/", "/", "http://127.0.0.1:8866/voila/render/class/drills.ipynb?set=4"),
        ("http://localhost:8866/", "http://desk:8866/?token=a%26b", "http://desk:8866/voila/render/class/drills.ipynb?set=4&token=a%26b"),
        ("https://example.org/h/", "/h/?token=t", "https://example.org/h/voila/render/class/drills.ipynb?set=4&token=t"),
        ("https://example.org/user/a/", "/hub/user-redirect/", "https://example.org/hub/user-redirect/voila/render/class/drills.ipynb?set=4"),
    ],
)  # fmt: skip
def test_the_link_is_one_that_the_class_can_reach(here, served, link):
    assert class_address(f"{here}voila/render/class/index.ipynb?set=9#top", served, "drills.ipynb", 4) == link


def test_a_set_takes_a_teachers_own_exercises_of_every_kind():
    own = ["inchon/zones/check-2-sidestep", "inchon/zones/check-3-through"]
    quiz = QuizController(DrillSet.of("inchon", [*own, "odds"], 3, 1))
    quiz.controller.submit(True)  # zone to zone is not allowed (5.3B)
    quiz.use("next")
    for pick in quiz.controller.scenario.exercise.solution:
        quiz.controller.submit(pick)
    again = QuizController(quiz.drills)
    again.resume(quiz.memento())
    again.use("next")
    again.controller.submit(again.drill.solution)
    again.use("finish")
    [learner] = read_results("inchon", again.screen().feedback.headline).learners
    assert (learner.result.asked, learner.result.right) == (3, 2) and learner.troubles[0].rule.startswith("5.3")
    assert DrillSet.of("inchon", own, 10, 1).count == 2


def test_a_printed_map_tells_the_sides_apart_without_colour():
    position = DrillSet.of("inchon", ["odds"], 1, 1, on_paper=True).drill(0).position
    inks = set(re.findall(r'<g color="(#\w+)">', picture(position, for_print=True)))
    assert inks == {"#000", "#fff"}

"""What would mend a refused pick, which misreading would have allowed it, and that no drill can be guessed."""

from random import Random

import pytest

from tests.games.yalu.table import COLUMN, WIDE, gun, line, pick, red, table, un
from tutor.engine.coursework import Brief
from tutor.engine.question import Question
from tutor.files.practice import exercise_rules
from tutor.files.reading import read_scenario
from tutor.games import coursework_for
from tutor.teaching.diagnosis import diagnose_pick, misread, value_of
from tutor.teaching.drills import blank_position, is_yes_or_no
from tutor.teaching.fixes import fixes, fixes_for_pick

EDITIONS = ("yalu", "yalu-classic")
YES_OR_NO = {
    f"{game}/{maker.make.__name__}": (game, maker)
    for game in EDITIONS
    for topic in coursework_for(game).topics.values()
    for maker in topic.makers
    if is_yes_or_no(game, maker)
}


def texts(found):
    return {fix.kind: fix.text for fix in found}


def suspects(position, refused):
    return {name for suspect in diagnose_pick(position, refused) for name in suspect.names}


@pytest.mark.parametrize("name", YES_OR_NO)
def test_a_yes_or_no_drill_catches_a_misreading_with_either_answer(name):
    (game, maker), random, answers = YES_OR_NO[name], Random(1), set()
    for caught in maker.catches * 30:
        misreading = coursework_for(game).misreadings[caught]
        for puzzle in maker.make(Brief(blank_position(game), random, 1, (misreading,))):
            views = puzzle.position, misread(puzzle.position, misreading)
            truth, wrong = (value_of(view, puzzle.question, maker.key) for view in views)
            answers |= {truth} - {wrong}
        if len(answers) == 2:
            break
    assert answers == {True, False}


def test_a_move_on_through_a_zone():
    position = table(red("a", "0102"), red("f", "0103"), un("x", "0203"), phase="movement")
    refused = pick("move", "a", "0103 0104")
    assert texts(fixes_for_pick(position, refused)) == {
        "short": "Stop in 0103.",
        "infiltrate": "Stop in 0103, then roll to infiltrate into 0104.",
    }
    assert suspects(position, refused) == {"friends-lift-zones"}
    assert not fixes_for_pick(position, pick("move", "a", "0103"))


def test_a_stack_is_held_to_its_slowest_unit():
    position = table(red("a", "0101"), red("b", "0101", isolated=True), corners=COLUMN)
    refused = pick("move", "a b", "0102 0103 0104 0105")
    assert texts(fixes_for_pick(position, refused)) == {"short": "Stop in 0104."}
    assert suspects(position, refused) == {"isolated-march-in-full"}


@pytest.mark.parametrize("game", EDITIONS)
def test_a_retreat_through_a_rok_hex_in_a_zone(game):
    position = table(un("a", "0103"), un("k", "0104", "ROK"), red("x", "0203"), game=game)
    refused = pick("retreat", "a", "0104 0105")
    assert {fix.question.arguments["path"][0] for fix in fixes_for_pick(position, refused)} == {"0102"}
    assert suspects(position, refused) == {"any-friend-opens-a-retreat", "retreat-through-zones"}


def test_an_attack_is_made_legal_or_taken_to_a_better_column():
    units = red("a", "0101"), red("b", "0103"), un("x", "0102"), un("y", "0102", cf=1)
    assert texts(fixes_for_pick(table(*units, asp=0), pick("attack", "a", "0102"))) == {"asp": "Attack without ASP."}
    assert texts(fixes_for_pick(table(*units), pick("attack", "a", "0102"))) == {
        "add": "Add b, for 3:2.",
        "single": "Single out x, for 1:1.",
    }


def test_support_from_the_wrong_hex():
    position = table(un("a", "0102"), gun("g", "0101"), red("x", "0103"), side="UN")
    question = Question("attack", {"attackers": ("a",), "targets": ("0103",), "support": ("g",)})
    assert texts(fixes(position, question)) == {"drop": "Leave out g."}


def test_a_line_one_hex_too_long():
    position = table(red("a", "0808", ma=0), red("b", "0801", ma=3), corners=WIDE)
    assert set(texts(fixes(position, Question("supply", {"unit": "a"})))) == {"move", "link"}
    assert not fixes(position, Question("supply", {"unit": "b"}))


def test_a_line_cut_by_the_enemy():
    position = table(un("a", "0102"), red("x", "0104"), corners=("0101", "0208"), terrain={"sea": line(1, 8, "02")})
    assert texts(fixes(position, Question("supply", {"unit": "a"}))) == {"clear": "Drive x out of 0104."}


def test_a_full_hex_a_long_train_and_a_short_bug_out():
    full = table(un("a", "0101"), un("b", "0101"), un("c", "0101", size="battalion"))
    assert texts(fixes(full, Question("stack", {"hex": "0101"}))) == {"out": "Move c out."}
    railway = table(red("a", "0101"), corners=COLUMN, routes={"rail": [line(1, 30)]})
    assert texts(fixes_for_pick(railway, pick("rail", "a", " ".join(line(2, 20))))) == {
        "short": "Leave the train in 0113."
    }
    pressed = table(un("a", "0102"), red("x", "0101"), corners=("0101", "0230"), terrain={"sea": line(1, 30, "02")})
    (fix,) = fixes_for_pick(pressed, pick("bug-out", "a", "0103"))
    assert fix.question.arguments["path"] == tuple(line(3, 8))


@pytest.mark.parametrize("game", EDITIONS)
def test_yes_and_no_are_each_right_in_a_third_of_the_exercises_at_least(game):
    scenarios = (read_scenario(name) for name in exercise_rules(game))
    answers = [s.questions[0].expect[s.exercise.key] for s in scenarios if s.exercise.key in ("legal", "supplied")]
    assert 3 * min(answers.count(True), answers.count(False)) >= len(answers) > 0

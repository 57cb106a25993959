"""What a kernel asks the browser to keep, and how it takes it back."""

import json

import pytest

import tutor
from tests.ui.reader import Reader
from tutor.files.home import home_in
from tutor.teaching.units import add_to_course
from tutor.ui.messages import Greeting, Press, Stored


def stored(reader):
    kept = json.loads(json.dumps(reader.panel.kept))
    return Stored(kept["claim"]["id"], "first", kept["work"]["file"]["text"], kept["memento"])


def game():
    return Reader(tutor.campaign("macarthur/korea", seed=1))


def test_starting_or_opening_a_game_is_another_item():
    reader = game().press("start")
    first = stored(reader)
    assert stored(reader.press("coach", "new")).id == first.id
    second = stored(reader.press("start"))
    third = stored(reader.send(Press("open", reader.panel.screens.number, "game.json", first.text.encode())))
    assert len({first.id, second.id, third.id}) == 3


def test_a_reopened_game_goes_on_in_its_item_with_its_settings():
    item = stored(game().press("start", "coach", "run on"))
    reader = game().send(Greeting(place=item))
    switches = {c.key: c.on for c in reader.widget.controller.screen().controls() if c.key in ("coach", "run on")}
    assert switches == {"coach": False, "run on": False}
    claim = reader.press("coach").panel.kept["claim"]
    assert (claim["id"], claim["base"]) == (item.id, "first")


@pytest.mark.parametrize("spoil", [{"text": "{}"}, {"memento": {"format": 9}}])
def test_work_that_cannot_be_opened_is_never_written_over(spoil):
    item = Stored(**(vars(stored(game().press("start"))) | spoil))
    assert stored(game().send(Greeting(place=item)).press("start")).id != item.id


def test_a_new_learner_gets_a_fresh_activity():
    reader = game().press("start").send(Greeting(again=True))
    assert reader.widget.controller.match is None


def test_starting_the_class_drills_again_keeps_the_code():
    reader = Reader(tutor.class_drills("inchon", "zones", count=1))
    quiz = reader.widget.controller
    quiz.controller.submit(quiz.drill.solution)
    reader.send(Greeting()).press("finish")
    code = quiz.screen().feedback.headline
    item = stored(reader.press("again"))
    assert code in item.text
    reloaded = Reader(tutor.class_drills("inchon", "zones", count=1)).send(Greeting(place=item)).press("earlier 0")
    assert reloaded.widget.controller.screen().feedback.headline == code


def test_a_course_keeps_its_name_when_its_folder_moves(tmp_path):
    for name in ("one", "two"):
        add_to_course(tmp_path / name, [])
    one, two = home_in(tmp_path / "one"), home_in(tmp_path / "two")
    assert one.id != two.id
    assert home_in((tmp_path / "one").rename(tmp_path / "moved")).id == one.id

"""Nothing that a teacher types or plays in the sandbox is lost."""

import json
from random import Random

import pytest

from tests.teaching.screens import act_at_random, through_json
from tests.teaching.test_sandbox import FORMATS, TABLE, Hand
from tutor.files.faults import BadInput
from tutor.files.reading import parse_scenario, read_scenario
from tutor.teaching.controllers.series import exercise_controller
from tutor.teaching.controllers.watch import WatchController
from tutor.teaching.sandbox.history import MOST_STORED
from tutor.teaching.units import add_to_course

WORDS = ("Can it slip by?", ("Look at the zones.", "Count them."), "Never from zone to zone.")


def captions(hand):
    return [beat.say for beat in hand.controller.history.scenario.script]


def where(hand, unit="1/5"):
    return hand.controller.screen().position.units[unit].hex


def captioned():
    """1/5 tries the sea, goes to 0301, and goes on to 0201."""
    hand = Hand(TABLE.replace("0705]}", "0705], terrain: {deep-sea: [0105]}}")).press("tab play")
    hand.click("1/5", "0105", "0301", "0201").press("keep demonstration")
    for caption in ("Start", "No swimming", "Out", "Away"):
        hand.set("caption", caption).controller.use("next")
    assert captions(hand) == ["Start", "No swimming", "Out", "Away"]
    return hand


def worded(hand):
    hand.press("more").set("prompt", WORDS[0]).set("hints", "\n".join(WORDS[1])).set("explain", WORDS[2])
    return hand


def words(hand):
    scenario = hand.controller.history.scenario
    return scenario.prompt, scenario.exercise.hints, scenario.exercise.explain


def with_question():
    return worded(Hand(TABLE).press("tab ask", "ask move").click("1/5", "0301").press("make"))


def keep_goal(hand, label):
    hand.press("keep goal")
    return hand.press(next(c.key for c in hand.controller.screen().controls() if c.label == label), "make")


def with_goal():
    return worded(keep_goal(Hand(TABLE).press("tab play").click("1/5", "0301"), "1/5 is in 0301"))


def test_captions_stay_when_one_more_move_is_played_and_kept():
    hand = captioned().reloaded().press("tab play").click("0101").press("keep demonstration")
    assert captions(hand) == ["Start", "No swimming", "Out", "Away", "1/5: move 0101."]
    assert captions(hand.press("undo")) == ["Start", "No swimming", "Out", "Away"]


def test_captions_follow_their_moves_and_one_that_is_left_out_is_named():
    hand = captioned().press("tab play", "restart").click("1/5", "0202", "0201").press("keep demonstration")
    assert captions(hand) == ["Start", "No swimming", "1/5: move 0202.", "Away"]
    assert "“Out”" in hand.said
    assert "Out" in captions(hand.press("undo"))


@pytest.mark.parametrize("name", ["inchon/zones/ring", "inchon/movement/ferries"])
def test_a_written_demonstration_is_played_on_and_kept_with_every_step(name):
    hand = Hand().press("tab file").set("start", f"scenario {name}").press("play on")
    assert hand.press("keep demonstration").controller.history.scenario.script == read_scenario(name).script


def test_a_ruling_added_to_a_demonstration_stays_when_it_is_kept_again():
    hand = captioned().press("tab ask", "ask zoc").click("1/22").press("add step").set("caption", "Zones")
    hand.press("tab play").click("0101").press("keep demonstration")
    assert captions(hand)[-2:] == ["Zones", "1/5: move 0101."]


def test_every_screen_has_undo():
    hand = captioned()
    for keys in (["back"], ["projector"], ["what if"], ["projector"], ["tab play"], ["keep goal"], ["tab ask"]):
        assert "undo" in [control.key for control in hand.press(*keys).controller.screen().controls()]


def test_moves_are_undone_like_edits_and_outlast_an_edit_that_forbids_them():
    hand = Hand(TABLE).press("tab play").click("1/5", "0301", "0201")
    assert where(hand.press("restart").click("1/5", "0202").press("tab map", "undo", "undo")) == "0201"
    hand.press("tab map", "paint deep-sea").click("0201").press("tab play")
    assert (where(hand), "no longer plays" in hand.said) == ("0301", True)
    hand = hand.reloaded().press("tab map", "paint rural").click("0201").press("tab play")
    assert (where(hand), "no longer plays" in hand.said) == ("0201", False)
    assert where(hand.press("tab counters").click("1/5").set("unit id", "Dog").press("tab play"), "Dog") == "0201"


def test_keeping_the_position_can_be_undone_with_its_moves():
    hand = Hand(TABLE).press("tab play").click("1/5", "0301").press("keep position")
    assert not hand.controller.use("back")
    assert where(hand.press("undo", "back")) == "0302"


def test_undo_and_redo_outlast_a_reload():
    hand = captioned().press("stop", "drop script", "tab counters").click("1/22").press("remove", "undo").reloaded()
    assert "1/22" not in hand.press("redo").position.units
    assert captions(hand.reloaded().press("undo", "undo"))[-1] == "Away"


def test_a_long_history_is_stored_as_far_as_it_fits():
    hand = Hand(TABLE).press("tab teach")
    for number in range(110):
        hand.set("title", f"Title {number}")
    stored = hand.controller.memento()["undo"]
    assert len(stored) > 50 and sum(map(len, stored)) <= MOST_STORED
    assert hand.reloaded().press("undo").controller.history.scenario.title == "Title 108"


def test_a_damaged_step_is_passed_over():
    memento = through_json(captioned().controller.memento())
    hand = Hand()
    hand.controller.resume(memento | {"undo": [*memento["undo"], "rubbish"]})
    assert "damaged" in hand.press("undo").said
    assert captions(hand.press("undo"))[-1] != "Away"


@pytest.mark.parametrize(
    "memento", [{"format": 3, "scenario": TABLE}, {"format": 2}, "text", {"format": 1, "trial": 1}]
)
def test_work_that_cannot_be_read_is_left_alone(memento):
    hand = Hand()
    hand.controller.resume(memento)
    assert (hand.controller.works_begun, hand.controller.work()) == (1, None)
    assert "stays in My work" in hand.said


def test_a_demonstration_that_no_longer_plays_waits_and_is_mended():
    hand = captioned().press("tab map", "paint deep-sea").click("0201")
    assert "needs mending: step 4" in hand.said
    hand = hand.reloaded().press("tab file", "download")
    assert "needs mending" in hand.controller.work().summary
    other = Hand(hand.files[-1].text)
    assert "Step 4 is kept: “Away”" in other.press("tab teach").said
    assert "plays again" in other.press("tab map", "paint rural").click("0201").said
    assert captions(other) == ["Start", "No swimming", "Out", "Away"]
    assert not other.saved().script_to_mend


def test_a_broken_demonstration_is_played_another_way_with_its_captions():
    hand = captioned().press("tab map", "paint deep-sea").click("0201").press("tab teach", "play on")
    hand.click("0401").press("keep demonstration")
    assert captions(hand) == ["Start", "No swimming", "Out", "1/5: move 0401."]
    assert not hand.saved().script_to_mend


@pytest.mark.parametrize("made", [with_question, with_goal])
def test_an_exercise_outlasts_its_counter(made):
    hand = made().press("tab counters").click("1/5").press("remove")
    assert "needs mending" in hand.said
    hand = Hand(hand.press("tab file", "download").files[-1].text).reloaded()
    assert WORDS[0] in hand.press("tab teach").said
    assert "works again" in hand.press("tab counters", "add 0").click("0302").set("unit id", "1/5").said
    assert words(hand) == WORDS


@pytest.mark.parametrize("made", [with_question, with_goal])
def test_an_exercise_outlasts_its_hexes_and_a_renaming(made):
    hand = made().press("tab map").set("layer", "size").set("corners", "0102 to 0705")
    assert "needs mending" in hand.said
    hand.press("tab counters").click("1/5").set("unit id", "Dog").press("tab teach", "mend exercise")
    assert (words(hand), "Dog" in hand.position.units, "0301" in hand.position.board) == (WORDS, True, True)


def test_what_needs_mending_is_not_made_a_lesson(tmp_path):
    hand = with_goal().press("tab play", "keep demonstration", "tab counters").click("1/5").press("remove")
    broken = hand.saved()
    (tmp_path / "broken.yaml").write_text(hand.files[-1].text, encoding="utf-8")
    for use in (
        lambda: exercise_controller(broken),
        lambda: WatchController(broken),
        lambda: add_to_course(tmp_path / "course", [str(tmp_path / "broken.yaml")]),
    ):
        with pytest.raises(BadInput, match="needs mending"):
            use()
    hand.press("tab teach", "drop exercise to mend", "drop script to mend")
    assert "mend" not in hand.press("download").files[-1].text
    assert hand.press("undo", "undo").saved() == broken


def test_a_teachers_words_outlast_another_key_another_answer_and_another_path():
    hand = with_question().set("key", "cost")
    assert (words(hand), "Answer: 1" in hand.said, "still fit" in hand.said) == (WORDS, True, True)
    assert (
        "new answer: 2"
        in hand.press("tab counters").click("1/5", "0303").press("undo", "tab map", "paint hill").click("0301").said
    )
    assert words(hand) == WORDS
    assert words(hand.press("tab ask").click("0201").press("make").reloaded()) == WORDS


def test_the_engines_own_words_follow_the_question():
    hand = Hand(TABLE).press("tab ask", "ask move").click("1/5", "0301").press("make").set("key", "cost")
    assert words(hand)[0] == "What does it cost 1/5 to move along this path: 0301?"
    assert words(hand.set("prompt", "Mine").set("prompt", ""))[0].startswith("What does it cost")


def test_a_teachers_words_outlast_another_solution():
    hand = keep_goal(with_goal().press("tab play").click("0201"), "1/5 is in 0201")
    assert words(hand) == WORDS
    assert hand.saved().exercise.solution[-1].hexes == ("0201",)


def test_an_authors_replies_outlast_an_edit_that_keeps_the_answer():
    written = read_scenario("inchon/zones/check-2-sidestep")
    hand = Hand().press("tab file").set("start", "scenario inchon/zones/check-2-sidestep")
    now = hand.press("tab map").set("layer", "names").click("0101").set("label", "Here").saved()
    assert written.exercise.wrong and set(map(repr, written.exercise.wrong)) <= set(map(repr, now.exercise.wrong))
    assert (now.prompt, now.exercise.hints, now.exercise.rules) == (
        written.prompt,
        written.exercise.hints,
        written.exercise.rules,
    )


def test_an_illegal_try_outlasts_a_reload():
    hand = Hand(TABLE.replace("0705]}", "0705], terrain: {deep-sea: [0105]}}")).press("tab play").click("1/5", "0105")
    said = hand.said
    hand = hand.reloaded()
    assert hand.said == said
    assert [beat.refused for beat in hand.press("keep demonstration").saved().script] == [False, True]


def test_a_try_at_the_exercise_outlasts_another_tab_and_an_undone_edit():
    hand = worded(keep_goal(Hand(TABLE).press("tab play").click("1/5", "0301", "0201"), "1/5 is in 0201"))
    hand.press("try").click("1/5", "0202").press("tab teach", "tab counters").click("1/22", "0705")
    assert where(hand.press("undo").reloaded().press("tab teach", "try")) == "0202"


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("made", [captioned, with_question, with_goal])
def test_whatever_is_done_undo_leads_back_and_the_file_reads(made, seed):
    hand, random = made(), Random(seed)
    history = hand.controller.history
    start, depth = (history.now.text, history.played), len(history.past)
    for _ in range(60):
        act_at_random(hand.controller, random, but=("game", "start", "upload", "paste", "undo", "redo"))
        work = hand.controller.work()
        assert parse_scenario(work.file.text).position.units == hand.position.units
    steps, end = len(history.past) - depth, (history.now.text, history.played)
    hand = hand.reloaded()
    history = hand.controller.history
    assert (hand.press(*["undo"] * steps).controller.history.now.text, history.played) == start
    assert (hand.press(*["redo"] * steps).controller.history.now.text, history.played) == end


def test_work_kept_in_format_1_has_its_moves_and_its_trial():
    memento = json.loads((FORMATS / "sandbox-1.json").read_text(encoding="utf-8"))
    memento["scenario"] += "script: [{say: One}, {say: Two}]\n"
    hand = Hand()
    hand.controller.resume(
        memento
        | {"tab": "teach", "played": [["move", ["1/5"], ["0301"], 0]], "trial": ["demonstration", False, [1, True]]}
    )
    assert (hand.said.strip(), where(hand.press("tab play"))) == ("Two", "0301")


def test_work_kept_in_format_2_opens_whole():
    hand = Hand()
    hand.controller.resume(json.loads((FORMATS / "sandbox-2.json").read_text(encoding="utf-8")))
    assert "Step 4 is kept: “Away”" in hand.said
    assert captions(hand.press("undo")) == ["Start", "No swimming", "Out", "Away"]
    assert where(hand.press("tab play")) == "0201"

"""Messages are typed, and a click answers the screen that it was made on."""

from pathlib import Path

import pytest
from markupsafe import Markup

import tutor
from tests.ui.reader import Reader
from tutor.ui.html import element
from tutor.ui.messages import Enter, Greeting, MapClick, Press, Stored, read_message

HILL = Path(__file__).parents[1] / "teaching" / "hill.yaml"
TWO_STEPS = "game: inchon\nscript: [{say: One}, {say: Two}, {say: Three}]"


def test_a_message_is_read_into_its_type():
    assert read_message({"type": "Press", "key": "open", "screen": 3}, b"{}") == Press("open", 3, "", b"{}")
    greeting = read_message({"type": "Greeting", "components": {"inchon": {"id": "a", "text": "t"}}, "place": {}})
    assert greeting == Greeting(components={"inchon": Stored("a", text="t")})


@pytest.mark.parametrize(
    "sent",
    [
        {"key": "next"},
        {"type": "Press", "key": "next"},
        {"type": "Press", "key": "next", "screen": "3"},
        {"type": "Press", "key": "next", "screen": 3, "more": 1},
        {"type": "MapClick", "kind": "town", "name": "Seoul", "screen": 3},
        {"type": "Greeting", "components": {"inchon": "text"}},
    ],
)
def test_any_other_message_is_refused(sent):
    with pytest.raises(ValueError, match="the page sent"):
        read_message(sent)


def test_only_markup_escapes_escaping():
    made = element("p", "<b>", Markup("<i>x</i>"), data_key='"><', hidden=True, title=None)
    assert made == '<p data-key="&#34;&gt;&lt;" hidden>&lt;b&gt;<i>x</i></p>'


def test_a_second_press_made_before_the_first_was_answered_is_dropped():
    reader = Reader(tutor.watch(TWO_STEPS))
    seen = reader.panel.screens.number
    reader.send(Press("next", seen)).send(Press("next", seen))
    assert "Two" in reader.html and reader.panel.screen["answers"] == 2
    assert "Three" in reader.press("next").html


def test_a_click_on_the_map_of_an_earlier_phase_is_dropped():
    reader = Reader(tutor.play(HILL)).press("next", "next")
    seen = reader.panel.screens.number
    before = reader.press("done").html
    assert reader.send(MapClick("hex", "0504", seen)).html == before
    assert reader.hex("0504").html != before


def test_quick_clicks_on_one_question_all_count():
    activity = tutor.explore(
        "game: inchon\nunits: [{id: A, side: UN, hex: 0202, ma: 9}, {id: B, side: UN, hex: 0404, ma: 9}]"
    )
    reader = Reader(activity)
    seen = reader.panel.screens.number
    for kind, name in (("unit", "A"), ("hex", "0203"), ("hex", "0204"), ("unit", "B"), ("hex", "0405")):
        reader.send(MapClick(kind, name, seen))
    assert {unit.id: unit.hex for unit in activity.controller.position.units.values()} == {"A": "0204", "B": "0405"}


def test_leaving_a_box_does_not_spoil_the_click_that_left_it():
    reader = Reader(tutor.campaign("macarthur/korea", "macarthur/bataan"))
    seen = reader.panel.screens.number
    reader.send(Enter("scenario", seen, "macarthur/bataan")).send(Press("start", seen))
    assert "Bataan" in reader.panel.kept["work"]["name"]


def test_a_click_made_before_the_stored_place_arrived_is_dropped():
    first = Reader(tutor.watch(TWO_STEPS)).press("next")
    reloaded = Reader(tutor.watch(TWO_STEPS))
    seen = reloaded.panel.screens.number
    reloaded.send(Greeting(place=Stored(memento=first.panel.kept["memento"]))).send(Press("next", seen))
    assert "Two" in reloaded.html

"""What the counters and map layers show."""

import pytest

from tests.games.korea95.table import north, south, table
from tutor.conformance import start_of
from tutor.games.korea95.display.layers import LAYERS


def test_an_empty_northern_urban_hex_is_the_norths_without_its_militia():
    position = table("South", "movement", south("x", 4816)).position.with_markers("no-militia", {"5216"})
    marks = LAYERS["victory"].marks(position, ())
    assert (dict(marks.tints)["5216"], dict(marks.notes)) == ("held-2", {})


def test_an_occupied_northern_urban_hex_with_no_line_to_a_port_is_cut_off():
    ring = table("South", "movement", south("x", 5216)).position.board.neighbours["5216"]
    position = table("South", "movement", south("x", 5216), *(north(f"n{h}", h) for h in ring)).position
    assert LAYERS["victory"].marks(position, ()).notes == {"5216": "cut off"}


@pytest.mark.parametrize(
    ("name", "words", "badges"),
    [
        ("1 ROK", "set-up code A (next to the MDL", ("A",)),
        ("31R ROK", "set-up code B (in a South Korean city", ("B",)),
        ("1 Arm", "set-up code C (in South Korea, but not", ("C",)),
        ("2 Mar", "must start in this hex", ()),
    ],
)
def test_a_counter_shows_its_set_up_code(name, words, badges):
    position = start_of("korea95/1")
    face = position.game.legend.face(position, position.units[name])
    assert words in face.description
    assert face.badges == badges
    assert not position.game.legend.face(position.but(phase="movement"), position.units[name]).badges


def test_every_layer_and_counter_can_be_drawn():
    position = table("North", "combat", north("a", 5217), south("h", 4816, type="helicopter", cf=6, ma=13)).position
    assert all(layer.marks(position, ()).tints for layer in position.game.layers.values())
    assert position.game.legend.face(position, position.units["h"]).factors == "6-(13)"


def test_the_north_is_the_red_side():
    position = table("North", "movement", north("a", 5219)).position
    assert position.game.sides_by_colour == ("South", "North")
    for layer in ("militia", "victory"):
        tints = dict(LAYERS[layer].marks(position, ()).tints)
        assert (tints["4814"], tints["5216"]) == ("held-1", "held-2")  # blue, red

"""Side-by-side rulings: which answers and hexes are picked out."""

import pytest

import tutor
from tutor.files.course import matching
from tutor.files.faults import BadInput
from tutor.files.reading import read_scenario
from tutor.teaching.comparison import Comparison, offset


def compared(pattern):
    return Comparison([read_scenario(name) for name in matching(pattern)])


def test_the_odd_game_out_is_marked():
    verdicts = compared("compared/odds/rounding-*").ruled(0)
    assert [(v.answer, v.differs) for v in verdicts] == [("3:1", False)] * 3 + [("4:1", True)]


def test_the_town_is_marked_in_or_out_and_no_tint_hides_whether_the_zone_covers_it():
    inchon, yalu, korea, _ = compared("compared/zones/ring-*").ruled(0)
    assert [v.answer for v in (inchon, yalu, korea)] == ["5 hexes", "6 hexes", "0 hexes"]
    (city,) = yalu.position.board.place("city")
    assert (inchon.marks.notes, yalu.marks.notes) == ({"0302": "out"}, {city: "in"})
    assert [tint for hex_, tint in inchon.marks.tints if hex_ == "0302"] == []
    assert [tint for hex_, tint in yalu.marks.tints if hex_ == city] == ["zone-2"]


def test_nothing_is_given_away_before_the_guess():
    assert [(v.answer, v.caption, v.differs) for v in compared("compared/zones/past-*").asked(0)] == [
        ("", "", False)
    ] * 4


@pytest.mark.parametrize("pattern", sorted({name.split("-")[0] for name in matching("compared/*/*-inchon")}))
def test_the_counters_stand_alike_on_every_games_grid(pattern):
    positions = [s.position for s in compared(f"{pattern}-*").scenarios if not s.position.board.has_towns]
    layouts = [{unit.id: offset(p, unit.hex) for unit in p.units.values()} for p in positions]
    assert len(layouts) == 4 and all(layout == layouts[0] for layout in layouts)


def test_scripts_of_unequal_length_are_refused_by_name():
    with pytest.raises(BadInput, match=r"past-2-inchon.*same number of steps"):
        tutor.compare("compared/zones/ring-2-inchon", "compared/zones/past-2-inchon")


def test_half_a_strength_is_written_as_a_player_would():
    assert [verdict.answer for verdict in compared("compared/odds/river-*").ruled(0)] == ["7", "7", "3½", "3½"]

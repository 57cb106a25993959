"""Section 13."""

import pytest

from tests.games.inchon.campaign_tables import Play, ask, nk, table, un, units

MAP = (
    "map: {corners: [0101, 0808], terrain: {urban: [0404]}, hexsides: {han: [0404/0504]}, places: {airfield: [0101]}}\n"
)


def site(*others, builder="", more="", markers=2):
    mix = f"marker-mix: {{un-ip: {markers}}}\ncontrol: {{UN: [0101]}}\n"
    return Play(table(f"{MAP}phase: movement\n{mix}{more}{units(builder or un('a', '0404'), *others)}"))


def stage(play):
    return ask(play.position, "position, hex: 0404")["stage"]


def test_a_position_takes_two_whole_turns_whatever_the_builders_state():
    play = site(builder=un("a", "0404", "shocked: true, oos: 1")).do("dig", "a")
    assert stage(play.until(2, "NKPA", "combat")) == "started"
    assert stage(play.until(3, "UN", "movement")) == "half-built"
    assert stage(play.until(3, "NKPA", "combat")) == "half-built"
    assert stage(play.until(4, "UN", "movement")) == "finished"
    assert play.position.markers == {"ip": ("0404",)}
    assert play.cited("13.1", "13.3A", "13.3B", "13.3C", "13.3E")


@pytest.mark.parametrize("type_", ["armor", "artillery", "self-propelled-artillery"])
def test_guns_and_tanks_do_not_build(type_):
    assert site(un("b", "0202"), builder=un("a", "0404", type_=type_)).refuses("13.1", "dig", "a")


def test_a_builder_must_not_have_moved_or_have_an_enemy_next_door():
    assert site(un("b", "0202")).do("move", "a", "0403").refuses("13.3A", "dig", "a")
    assert site(nk("x", "0405")).refuses("13.3A", "dig", "a")
    assert stage(site(nk("x", "0504")).do("dig", "a")) == "started"


def test_moving_away_loses_the_work_even_if_a_friend_stays():
    play = site(un("b", "0404")).do("dig", "a").until(3, "UN", "movement").do("move", "a", "0403 0404")
    assert stage(play) == "none"
    assert play.cited("13.3D")


@pytest.mark.parametrize(("start", "path", "left"), [("0406", "0405", "none"), ("0605", "0504 0604", "half-built")])
def test_an_enemy_beside_the_site_stops_the_work_unless_the_han_is_between(start, path, left):
    play = site(nk("x", start)).do("dig", "a").until(3, "NKPA", "movement")
    assert stage(play.do("move", "x", path)) == left


def test_one_marker_a_hex_and_no_more_than_the_box_holds():
    play = site(un("b", "0404"), un("c", "0202"), un("d", "0203"), more="markers: {ip: [0202]}\n").do("dig", "a")
    assert play.refuses("13.4A", "dig", "b")
    assert play.refuses("13.4A", "dig", "c")
    assert play.refuses("13.4B", "dig", "d")


def test_an_emptied_position_goes_and_can_be_built_again():
    play = site(more="markers: {ip: [0404]}\n").do("move", "a", "0403").until(3, "UN", "movement")
    assert play.cited("13.2D", "13.4C")
    assert stage(play.do("move", "a", "0404").until(4, "UN", "movement").do("dig", "a")) == "started"


def test_a_half_built_position_in_a_file_is_finished_by_the_unit_in_it():
    assert stage(site(more="markers: {ip-building: [0404]}\n").until(3, "UN", "movement")) == "finished"

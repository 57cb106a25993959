"""Section 7."""

import pytest

from tests.games.inchon.campaign_tables import Play, ask, campaign, nk, table, un, units

ASHORE = un("scout", 1709)
LSMR = "{id: rockets, side: UN, type: lsmr, hex: 1612, cf: 6, range: 3}"


def group(by, *each, **keys):
    return f"{{name: {by}, by: {by}, {''.join(f'{k}: {v}, ' for k, v in keys.items())}units: [{', '.join(each)}]}}"


def schedule(*groups):
    return f"schedule: [{', '.join(groups)}]\n"


INCHON = schedule(group("inchon", un("first", 1610), after=1), group("inchon", un("second", 1610), after=2))
HELD = "control: {UN: [1610]}\n"


def arrivals(play, last=7):
    play.until(last, "UN", "movement")
    return {unit.id: unit.arrived for unit in play.position.units.values() if unit.arrived}


def test_arrivals_count_from_the_capture_and_the_lsmrs_leave_with_the_first():
    play = Play(table("turn: 3\nphase: movement\n" + INCHON + units(ASHORE, LSMR)))
    assert ask(play.position, "arrival, unit: first")["turn"] is None
    play.do("move", "scout", "1610")
    assert ask(play.position, "arrival, unit: second")["turn"] == 5
    assert play.until(3, "NKPA", "movement").at("rockets")
    assert not play.until(4, "UN", "movement").at("rockets")
    assert play.do("move", "first", "1709").position.units["first"].spent == 1
    assert arrivals(play) == {"first": 4, "second": 5}
    assert play.cited("7.2B", "7.2C", "7.3A", "7.9", "7.10.2")


def test_losing_inchon_delays_everything_by_the_turns_it_stays_lost():
    play = Play(
        table("turn: 1\nside: NKPA\nphase: movement\n" + HELD + INCHON + units(un("scout", 1911), nk("a", 1609)))
    )
    play.do("move", "a", "1610 1609").until(3, "UN", "movement").do("move", "scout", "1811 1710 1610")
    assert arrivals(play) == {"first": 2 + 2, "second": 3 + 2}
    assert play.cited("7.3C")


def pocket(*extra):
    """Inchon and one hex beside it, with the sea all round."""
    land = "map: {corners: [0101, 0303], ground: deep-sea, terrain: {rural: [0201, 0202]}, places: {inchon: [0201]}}\n"
    wave = [un(f"w{n}", "0201") for n in range(4)]
    due = schedule(group("inchon", *wave, after=1), group("inchon", un("later", "0201"), after=2))
    return Play(table(f"{land}phase: new-units\ncontrol: {{UN: [0201]}}\n{due}{units(*extra)}"))


def test_an_overstack_that_can_move_off_delays_nothing():
    play = pocket(un("a", "0201"), un("b", "0202"))
    assert (len(play.position.at("0201")), play.position.state.delay) == (5, 0)
    assert play.cited("8.4")


def test_units_with_nowhere_to_go_wait_and_hold_up_the_rest():
    play = pocket(un("a", "0201"), un("b", "0202"), un("c", "0202"))
    assert [play.at(f"w{n}") for n in range(4)] == ["0201"] * 3 + [None]
    assert [ask(play.position, f"arrival, unit: {id_}")["turn"] for id_ in ("w3", "later")] == [3, 4]
    assert play.cited("7.3B")


def test_the_187th_comes_together_to_an_airfield_in_un_hands():
    due = schedule(group("airfield", un("1/187", 2505), un("2/187", 2505), turn=2))
    assert Play(table("phase: new-units\n" + due + units(ASHORE))).position.phase == "movement"
    play = Play(table("phase: new-units\ncontrol: {UN: [3327]}\n" + due + units(ASHORE)))
    assert play.refuses("7.4", "enter", hexes="2505")
    play.do("hold").until(3, "UN", "new-units").do("enter", hexes="3327")
    assert play.at("1/187") == play.at("2/187") == "3327"


def test_the_missouri_comes_on_turn_5_without_inchon():
    play = Play(campaign(turn=4, phase="new-units", units=f"[{ASHORE}]")).until(5, "UN", "new-units")
    assert not play.at("Missouri")
    assert play.refuses("9.9", "enter", hexes="1613")
    assert not play.pending.offer("hold")
    assert play.do("enter", hexes="1514").at("Missouri") == "1514"
    assert play.cited("7.5", "7.10.1")


def from_the_north(*on_map, more=""):
    due = schedule(group("edge", nk("a", 3600), nk("b", 3600), nk("c", 3600), turn=5))
    return Play(table(f"turn: 5\nside: NKPA\nphase: new-units\n{more}{due}{units(ASHORE, *on_map)}"))


def test_nkpa_units_choose_one_by_one_between_the_edge_and_towns_on_its_railroad():
    play = from_the_north()
    assert ask(play.position, "entry, unit: a")["hexes"] == ["3105", "3206", "3207", "3600"]
    for hex_ in ("3604", "3104", "3007"):  # no town; no railroad; beyond the Han
        assert play.refuses("7.6B", "enter", hexes=hex_)
    play.do("enter", hexes="3600").do("enter", hexes="3207").do("default")
    assert [play.at(id_) for id_ in "abc"] == ["3600", "3207", "3105"]
    assert play.cited("7.6A", "7.6B", "7.6C", "7.11")


def test_a_un_zone_cuts_the_railroad_even_with_a_friend_in_it():
    play = from_the_north(un("raider", 3404), nk("friend", 3504), nk("friend2", 3503))
    assert [play.at(id_) for id_ in "abc"] == ["3600"] * 3


def test_a_blocked_entry_costs_two_turns_and_the_trains():
    play = from_the_north(un("raider", 3601), nk("friend", 3600), more="control: {UN: [2505]}\n")
    assert ask(play.position, "arrival, unit: a")["turn"] == 7
    assert not play.until(6, "NKPA", "movement").at("a")
    # The zone from 3601 covers 3600, 3500 and 3602, which leaves 3400 as the nearest open edge hex.
    play.until(7, "NKPA", "movement")
    assert [play.at(id_) for id_ in "abc"] == ["3400"] * 3
    assert play.cited("7.7")


def test_the_87th_arrives_reduced():
    play = Play(campaign(turn=4, side="NKPA", phase="new-units", units=f"[{ASHORE}]")).do("enter-all", hexes="3016")
    assert [(unit.id, unit.reduced) for unit in play.position.at("3016")] == [(f"{n}/87", True) for n in (1, 2, 3)]
    assert play.cited("7.2D")


def the_105th(turn, *on_map, number=2, more=""):
    due = schedule(*(group("roll", nk(name, 3427, "formation: 105-tank"), turn=7) for name in "ab"))
    track = f"charts:\n  turn-track: |\n    turn,105th,seoul\n    {turn},{number},\n"
    return Play(table(f"turn: {turn}\nside: NKPA\nphase: new-units\n{more}{track}{due}{units(ASHORE, *on_map)}"))


def test_each_regiment_of_the_105th_rolls_from_turn_7_and_ignores_zones():
    assert the_105th(6).position.phase == "movement"
    play = the_105th(7, un("near", 3426)).roll(3, 2)
    assert (play.at("a"), play.at("b")) == (None, "3427")
    assert play.cited("7.8A", "7.8B")


def test_un_control_of_suwon_adds_one():
    play = the_105th(7, more="control: {UN: [3427]}\n").roll(2, 1)
    assert (play.at("a"), play.at("b"), play.position.control["3427"]) == (None, "3427", "NKPA")
    assert play.cited("7.8C")
    assert the_105th(7, number=1, more="control: {UN: [3427]}\n").position.phase == "movement"


def test_troops_in_suwon_delay_the_105th_and_past_turn_16_it_is_lost():
    assert ask(the_105th(14, un("in", 3427)).roll(1, 6).position, "arrival, unit: a")["turn"] == 16
    play = the_105th(15, un("in", 3427)).roll(1, 6)
    assert ask(play.position, "arrival, unit: a")["turn"] is None
    assert play.cited("7.8D")


@pytest.mark.parametrize(
    ("unit", "turn", "rule"),
    [
        (un("a", 1709, "reduced: true"), 2, None),
        (un("a", 1709, "reduced: true", "infantry"), 2, None),
        (un("a", 1709, "reduced: true", "airborne-infantry"), 2, None),
        (un("a", 1709), 2, "7.12B"),
        (un("a", 1709, "reduced: true, oos: 1"), 2, "7.13A"),
        (un("b", 1709), 2, "7.13B"),
        (un("a", 1709, "reduced: true, formation: rok-marine"), 2, "7.13C"),
        (un("a", 1709, "reduced: true", "armor"), 2, "7.13C"),
        (nk("a", 1709, "reduced: true", "mechanized-infantry"), 6, None),
        (nk("a", 1709, "reduced: true", "marine"), 6, "7.13D"),
        (nk("a", 1709, "reduced: true"), 5, "7.14B"),
    ],
)
def test_who_may_take_a_replacement(unit, turn, rule):
    answer = ask(table(f"turn: {turn}\n{units(unit)}"), "replacement, unit: a")
    assert answer["legal"] == (rule is None)
    assert [reason.rule for reason in answer.reasons if reason.fault] == ([rule] if rule else [])


def test_the_un_has_five_points_for_the_game():
    weak = [un(f"m{n}", 1610 if n < 3 else 1709, "reduced: true") for n in range(6)]
    play = Play(table("phase: new-units\nreplacements: 5\n" + units(*weak)))
    play.do("replace", "m0").do("replace", "m1").do("done").until(3, "UN", "new-units")
    play.do("replace", "m2").do("replace", "m3").do("replace", "m4")
    assert (play.position.phase, play.position.state.replacements) == ("movement", 0)
    assert [unit.id for unit in play.position.units.values() if unit.reduced] == ["m5"]
    assert play.cited("7.12B", "7.14A")


def test_the_nkpa_has_one_point_a_turn_and_cannot_save_it():
    weak = units(ASHORE, nk("a", 3206, "reduced: true"), nk("b", 3206, "reduced: true"))
    play = Play(table(f"turn: 6\nside: NKPA\nphase: new-units\nreplacements: 5\n{HELD}{weak}"))
    assert play.refuses("7.12A", "replace", "scout")
    play.do("done").until(7, "NKPA", "new-units").do("replace", "a")
    assert (play.position.phase, play.position.units["b"].reduced) == ("movement", True)

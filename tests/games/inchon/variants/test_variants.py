"""Section 17. What a question can show is in cases/inchon/campaign-*.yaml."""

import pytest

from tests.games.inchon.campaign_tables import Play, ask, campaign, every_result, nk, table, un, units

GUN = nk("gun", 1610, "range: 4", "coastal-artillery")
SHIP = "{id: dd, side: UN, type: dd, hex: 1508, cf: 4, range: 9}"


@pytest.mark.parametrize(("result", "afloat"), [("E/3", True), ("0/*2", False), ("E/*3", False), ("0/E", False)])
def test_only_e_and_starred_results_damage_a_ship_and_the_guns_take_none(result, afloat):
    play = Play(table(f"options: [17.2]\nside: NKPA\nphase: combat\n{every_result(result)}{units(GUN, SHIP)}"))
    play.do("shell", "gun dd").roll(1)
    assert (bool(play.at("dd")), play.position.units["gun"].fired, play.pending.offer("shell")) == (afloat, True, None)
    assert play.cited("17.2H", "17.2I")


def test_the_coastal_guns_get_a_free_shot_before_the_invasion():
    play = Play(campaign("17.2")).do("done").do("done")
    assert (play.position.phase, play.pending.side) == ("coastal-fire", "NKPA")
    play.do("shell", "1/918 Gurke").roll(6).until(1, "UN", "first-landing")
    assert not play.position.units["1/918"].fired


def test_the_commandos_land_on_any_free_coast_and_move_on():
    play = Play(campaign("17.3", turn=2, phase="movement"))
    assert play.refuses("17.3F", "raid", hexes="1610")
    assert play.refuses("17.3F", "raid", hexes="2009")
    assert play.do("raid", hexes="1809").do("move", "SAG", "1810 1811").at("SAG") == "1811"
    assert play.cited("17.3D")
    assert not Play(campaign(turn=2, phase="movement")).pending.offer("raid")


def test_the_commandos_never_starve():
    play = Play(table("options: [17.3]\n" + units(un("SAG", 2409, "oos: 4", "commando"))))
    assert (play.position.phase, play.cited("17.3C")) == ("movement", True)


def railhead(state="", *others):
    due = f"schedule: [{{name: A, by: edge, turn: 2, units: [{nk('a', 3600)}]}}]\n"
    crew = units(nk("rr", 3504, state, "railroad"), *others)
    return Play(table(f"options: [17.6]\nside: NKPA\nphase: new-units\ncontrol: {{UN: [1610]}}\n{due}{crew}"))


def test_the_railroad_regiment_unloads_trains_instead_of_moving():
    play = railhead().do("enter", hexes="3504")
    assert (play.at("a"), play.cited("17.6A")) == ("3504", True)
    assert play.refuses("17.6B", "move", "rr", "3505")
    assert play.until(3, "NKPA", "movement").do("move", "rr", "3505").at("rr") == "3505"
    assert railhead().do("enter", hexes="3206").do("move", "rr", "3505").at("rr") == "3505"
    for state in ("reduced: true", "shocked: true"):
        assert railhead(state).refuses("7.6B", "enter", hexes="3504")
    assert railhead("", un("m", 3404)).at("a") == "3600"


def test_better_preparations_free_the_18th_and_give_five_positions():
    play = Play(campaign("17.7"))
    assert play.refuses("17.7B", "place", "1/70", "1909")
    assert play.refuses("3.2C", "place", "1/SC", "2010")
    assert play.refuses("17.7B", "fortify", hexes="2010")
    play.do("place", "1/70", "2010")
    for hex_ in ("2010", "1510", "1610", "1710", "2505"):
        play.do("fortify", hexes=hex_)
    assert play.refuses("17.7B", "fortify", hexes="3104")
    play.do("default")
    assert (len(play.position.marked("ip")), play.at("1/70")) == (5, "2010")
    assert all(ask(play.position, f"set-up, unit: {unit.id}")["legal"] for unit in play.position.of("NKPA"))
    play.until(1, "NKPA", "invasion-movement").do("move", "1/70", "2011")
    assert [ask(play.position, f"reaction, unit: {id_}")["chance"] for id_ in ("2/70", "1/42")] == [1, "1/2"]
    assert ask(play.position.updating(["2/70"], shocked=True), "reaction, unit: 2/70")["chance"] == "1/3"


@pytest.mark.parametrize("options", [("17.8", "16.7"), ("16.7", "17.8", "17.7"), ("17.7", "17.8", "16.7")])
def test_the_red_wall_is_dug_in_at_full_strength(options):
    play = Play(campaign(*options)).do("place", "3/918", "1609")
    assert play.position.marked("ip") == ("1510", "1609", "1610", "1710")
    assert play.refuses("17.8C", "done")
    play.do("default").until(1, "UN", "first-landing")
    assert (len(play.position.marked("ip")), len(play.position.marked("mines"))) == (4 + 8, 8)
    assert not any(unit.reduced for unit in play.position.units.values())
    assert len(play.pending.offer("land").units) == 9


def test_the_red_wall_lets_the_un_pick_its_beaches_but_takes_its_shift():
    play = Play(campaign("17.8")).until(1, "UN", "first-landing").do("land", "1/1K 2/1K 3/1K", "1710")
    assert play.refuses("17.8D", "land", "1/5", "1710")
    answer = ask(play.position, "attack, attackers: [1/1K, 2/1K, 3/1K], targets: 1710")
    assert (answer["column"], answer.cites("17.8D")) == (answer["odds"], True)
    assert ask(play.position, "reaction, unit: 1/42")["chance"] == 1
    assert Play(campaign("17.8")).until(1, "UN", "first-landing").do("done").position.phase == "second-landing"


@pytest.mark.parametrize(("hex_", "over"), [("3006", True), ("3007", False)])
def test_the_red_wall_is_lost_with_the_south_bank(hex_, over):
    play = Play(table("options: [17.8]\nside: NKPA\nphase: combat\n" + units(un("a", 1610), nk("x", hex_)))).do("done")
    outcome = play.position.game.outcome(play.position)
    assert (outcome and outcome.value.winner, play.cited("17.8E")) == ("UN" if over else None, over)

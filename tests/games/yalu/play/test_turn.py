"""Sections 3 to 6, 15, 17, 18, 20 and 21, played."""

import pytest

from tests.games.yalu.table import COLUMN, WIDE, Play, ask, faults, line, phase, red, table, un
from tutor.teaching.opponent.matches import opening

CITIES = {
    "corners": ("0101", "0808"),
    "places": {"pyongyang": "0303", "hungnam": "0503", "wonsan": "0505", "seoul": "0707", "inchon": "0607", "port": ["0607", "0505"],
               "to-pusan": ["0805", "0808"], "staging-1": ["0202"]},
}  # fmt: skip
NO_GUERRILLAS = {"turn-track": "turn,asp,guerrillas\n" + "".join(f"{turn},5,0\n" for turn in range(1, 26))}


def reinforcing(*units, side="Communist", turn=2, **keys):
    return phase("reinforcement", *units, side=side, turn=turn, **{"charts": NO_GUERRILLAS, **CITIES, **keys})


def test_the_order_of_a_turn():
    play = phase("weather", red("a", "0403"), un("x", "0404", "UK"), turn=2)
    while play.position.turn == 2:
        play.do("done") if hasattr(play.pending, "offers") else play.throw(3)
    seen = list(dict.fromkeys((entry.side, entry.phase) for entry in play.log if entry.turn == 2))
    assert seen == [
        *(
            ("Communist", name)
            for name in ("weather", "supply", "reinforcement", "movement", "bug-out", "designation", "morale")
        ),
        *(("UN", name) for name in ("bombardment", "movement", "designation", "morale")),
    ]


def test_the_weather_is_rolled_by_the_month_except_on_the_first_turn():
    chart = {"weather": "month,1,2,3,4,5,6\njan,sunny,rain,rain,rain,rain,blizzard\n"}
    state = phase("weather", turn=6, charts=chart).throw(6).position.state
    assert (state.weather, state.weather_roll) == ("blizzard", 6)
    first = phase("weather", turn=1, weather="sunny", weather_roll=1).position.state
    assert (first.weather, first.weather_roll) == ("subfreezing-overcast", 3)


def test_isolation_is_marked_in_the_supply_phase_and_halves_all_turn():
    units = red("a", "0809", 5), red("b", "0101", isolated=True), red("n", "0810", neutralized=True)
    play = phase("supply", *units, corners=WIDE, turn=2)
    assert [play[id_].isolated for id_ in "abn"] == [True, False, True]
    assert play.refuses("regroup", "n") == {"5.2.3"}
    assert play.refuses("move", "a", "0808 0807 0806 0805") == {"9.1.2"}
    answer = ask(play.do("move", "a", "0808 0807 0806").position, "unit", unit="a")
    assert (answer["cf"], answer["allowance"]) == ("5/2", 3)


@pytest.mark.parametrize(
    ("side", "roll", "cured"), [("Communist", 10, True), ("Communist", 11, False), ("UN", 6, True), ("UN", 7, False)]
)
def test_regrouping(side, roll, cured):
    """In a mountain: a Chinese 8 less 1 air plus 3, and a US 8 plus 2 air less 4."""
    make = red if side == "Communist" else un
    units = (
        make("a", "0404", neutralized=True),
        make("b", "0404", neutralized=True),
        make("c", "0505", neutralized=True),
    )
    play = phase("movement", *units, side=side, ground="mountain").do("regroup", "a b")
    assert play.refuses("move", "a", "0403") == {"15.4.1"}
    assert "regroup" not in play.do("move", "c", "0506").verbs
    play.do("done").throw(roll).throw(12)
    assert (play["a"].neutralized, play["a"].regrouping, play["b"].neutralized) == (not cured, False, True)


@pytest.mark.parametrize(("side", "rule"), [("Communist", "9.2.1"), ("UN", "9.3.1")])
def test_regrouping_is_declared_before_any_move(side, rule):
    make = red if side == "Communist" else un
    play = phase("movement", make("a", "0404", neutralized=True), make("b", "0505"), side=side).do("move", "b", "0506")
    assert play.refuses("regroup", "a") == {rule}


def test_un_units_cannot_regroup_when_cut_off_or_snowed_in():
    assert faults(ask(table(un("a", "0808", neutralized=True), corners=WIDE), "regroup", unit="a")) == {"5.3.4"}
    snowed = table(
        un("a", "0404", neutralized=True),
        un("b", "0406", neutralized=True),
        weather="blizzard",
        places={"south-of-weather-line": "0406"},
    )
    assert [ask(snowed, "regroup", unit=id_)["legal"] for id_ in "ab"] == [False, True]


def test_isolated_un_units_check_morale_and_a_second_failure_destroys():
    units = un("a", "0808"), un("b", "0808", "UK"), un("c", "0807", neutralized=True), un("safe", "1616", isolated=True)
    play = phase("morale", *units, side="UN", corners=WIDE).throw(10).throw(2).throw(10)
    assert {u.id: (u.isolated, u.neutralized) for u in play.position.units.values()} == {
        "a": (True, True), "b": (True, False), "safe": (False, False)
    }  # fmt: skip


def test_asp_come_from_the_track_then_from_the_table_and_accumulate():
    assert reinforcing(asp=3, turn=3).position.state.asp == 8
    charts = NO_GUERRILLAS | {"attack-supply": "month,1,2,3,4,5,6\ndec,1,2,9,4,5,6\n"}
    assert reinforcing(asp=3, turn=4, charts=charts).throw(3).position.state.asp == 12


def test_regulars_use_a_staging_area_and_from_turn_4_an_edge():
    schedule = [{"turn": 2, "units": [red("a", "0202")]}]
    assert reinforcing(schedule=schedule, turn=3).refuses("place", hexes="0105") == {"6.1.1.1"}
    play = reinforcing(un("x", "0205"), schedule=schedule, turn=4).throw(1)
    assert play.refuses("place", hexes="0202") == {"6.1.1.1"}
    assert play.do("place", hexes="0105")["a"].hex == "0105"


def test_a_guerrilla_keeps_away_from_both_sides():
    play = phase("reinforcement", un("x", "0404"), red("a", "0101"), turn=1)
    assert [play.refuses("place", hexes=h) for h in ("0404", "0405", "0101")] == [{"6.1.1.4"}] * 3


def test_a_city_gives_its_reward_once():
    schedule = [
        {"by": "capture", "city": city, "asp": 3, "units": [red(city, "0101", nation="NKPA")]}
        for city in ("wonsan", "hungnam")
    ]
    play = reinforcing(schedule=schedule, control={"Communist": ["0505"]}, asp=0).do("default")
    assert (play.where, play.position.state.asp, len(play.position.state.schedule)) == ({"wonsan": "0505"}, 5 + 3, 1)


def test_communist_replacements():
    dead = [red("p", "0101", army="9"), red("lone", "0101", army="8"), red("k", "0101", nation="NKPA")]
    play = reinforcing(red("mate", "0404", army="9"), dead=dead)
    assert play.verbs == {"rebuild-p", "done"}
    assert play.do("rebuild-p").refuses("place", hexes="0202") == {"6.2.1.1"}
    assert play.do("default").do("rebuild-k").refuses("place", hexes="0303") == {"6.2.1.2"}
    assert play.do("default").where == {"mate": "0404", "p": "0404", "k": "0202"}
    third_week = reinforcing(dead=dead, turn=4, control={"Communist": ["0303"]}).throw(1).do("rebuild-k").do("default")
    assert third_week.where == {"k": "0303"}
    assert reinforcing(dead=dead, turn=3).position.phase == "movement"


@pytest.mark.parametrize(("turn", "us", "rok"), [(1, 1, 0), (5, 1, 0), (6, 1, 1), (10, 2, 2), (17, 2, 2), (18, 3, 3)])
def test_un_replacement_rates(turn, us, rok):
    answer = ask(table(turn=turn), "replacements", side="UN")
    assert (answer["us"], answer["rok"]) == (us, rok)


def test_un_replacements_and_the_seoul_only_one():
    dead = [un(id_, "0101", "ROK", "regiment") for id_ in "abc"] + [
        un("m", "0101", size="battalion", type="marine"),
        un("u", "0101", size="battalion"),
    ]
    play = reinforcing(side="UN", turn=18, dead=dead, ridgway="in-command")
    play.do("rebuild-a").do("place", hexes="0505").do("rebuild-b").do("delay").do("rebuild-c")
    assert (play.refuses("place", hexes="0505"), "delay" in play.verbs) == ({"6.2.2.1.a"}, False)
    assert play.do("default").verbs == {"rebuild-u", "done"}
    assert play.do("rebuild-u").do("place", hexes="0707").where == {"a": "0505", "c": "0707", "u": "0707"}


@pytest.mark.parametrize(
    "unit", [un("m", "0101", size="regiment", type="marine", lost=2), un("m", "0101", "UK", "brigade", lost=2)]
)
def test_a_marine_regiment_or_british_brigade_returns_once_after_eight_turns(unit):
    def offered(turn, **keys):
        return reinforcing(side="UN", turn=turn, dead=[unit], ridgway="in-command", **keys)

    assert "rebuild-m" not in offered(9).verbs | offered(10, replaced=["usmc", "uk"]).verbs
    assert len(offered(10).do("rebuild-m").do("default").position.state.replaced) == 1


def test_un_reinforcements_fall_back_on_pusan_and_are_forfeit_without_it():
    schedule = [{"turn": 2, "units": [un("r", "0707", "ROK"), un("u", "0607")]}]
    play = reinforcing(red("x", "0607"), side="UN", schedule=schedule)
    assert play.refuses("place", hexes="0505") == {"6.1.2.2"}
    (late,) = play.do("default").position.state.schedule
    assert (play["r"].hex, late.by, late.turn) == ("0707", "pusan", 3)
    later = play.position.but(turn=3, phase="reinforcement").with_state(begun=False)
    assert "delay" not in Play(later).verbs
    assert Play(later).do("place", hexes="0805")["u"].hex == "0805"
    lost = Play(later.but(control={"0805": "Communist", "0808": "Communist"})).position
    assert "u" not in lost.units
    assert not lost.state.schedule


def test_conscripts_are_drafted_by_city_and_fielded_by_month():
    play = reinforcing(red("a", "0303"), red("n", "0503", neutralized=True), turn=3, conscripts=1).do("default")
    assert play.refuses("place", hexes="0503") == {"17.3"}
    play.do("default")
    assert (play.where["C1"], play.position.state.conscripts, play.position.phase) == ("0303", 2, "movement")
    assert reinforcing(red("a", "0303"), turn=3, conscripts=10).position.state.conscripts == 10
    all_three = table(turn=22, control={"Communist": ["0303", "0503", "0505"]}, **CITIES)
    assert ask(all_three, "conscripts").values == {"drafted": 3, "fielded": 3, "limit": 7}


def test_the_un_picks_which_excess_conscripts_go_and_strays_go_after_movement():
    play = reinforcing(red("a", "0404"), *(red(id_, "0404", type="conscript") for id_ in "cd"), turn=3)
    assert (play.pending.side, play.refuses("remove", "a")) == ("UN", {"17.4"})
    assert set(play.do("remove", "c").do("move", "a", "0405").where) == {"a", "d"}
    assert set(play.do("done").where) == {"a"}


@pytest.mark.parametrize(("rolls", "state"), [([5], "waiting"), ([6, 5], "inspiring"), ([6, 6], "in-command")])
def test_ridgway_is_rolled_for_from_dec_iii(rolls, state):
    assert reinforcing(side="UN", turn=3).position.phase == "movement"
    play = reinforcing(side="UN", turn=4)
    for roll in rolls:
        play.throw(roll)
    assert (play.position.state.ridgway, play.position.phase) == (state, "movement")


@pytest.mark.parametrize(
    ("in_seoul", "elsewhere", "winner"), [(2, 28, "Communist"), (2, 27, "UN"), (1, 67, "UN"), (1, 68, "Communist")]
)
def test_victory_is_judged_after_may_iv(in_seoul, elsewhere, winner):
    units = [
        *(red(f"s{n}", "0110") for n in range(in_seoul)),
        red("a", "0111", elsewhere),
        red("dot", "0112", 50),
        red("on", "0109", 50),
    ]
    places = {"seoul": "0110", "south-of-parallel": line(10, 30), "red-dot": "0112"}
    play = phase("morale", *units, side="UN", turn=25, corners=COLUMN, places=places)
    assert (play.pending, play.position.game.outcome(play.position).value.winner) == (None, winner)


def test_isolated_units_do_not_count_for_victory():
    answer = ask(table(red("a", "0909", 80), corners=WIDE, places={"south-of-parallel": "0909"}), "victory")
    assert (answer["points"], answer["level"]) == (0, "UN victory")


def campaign(*options):
    return Play(opening("yalu/campaign", options).position)


def test_an_army_sets_up_in_one_staging_area_and_play_opens_with_reinforcements():
    play = campaign()
    assert play.refuses("shift", "NK5", "1010") == play.refuses("shift", "148", "0511") == {"21.2"}
    assert play.do("shift", "196", "0114").refuses("done") == {"21.2"}
    play.do("shift", "197 198", "0115").do("done")
    assert (play.position.phase, play.position.state.asp, play["NK12"].isolated) == ("reinforcement", 12, False)


@pytest.mark.parametrize("row", range(2, 8))
def test_a_conscripts_usual_hex_does_not_hang_on_the_order_of_a_set(row):
    """Of the southernmost hosts it is the easternmost, so that a seeded game repeats in any process."""
    hosts = [red(f"d{column}", f"0{column}0{row}") for column in range(1, 9)]
    play = phase("reinforcement", *hosts, begun=True, claims=["conscript"], conscripts=1).do("default").do("default")
    assert play["C1"].hex == f"080{row}"

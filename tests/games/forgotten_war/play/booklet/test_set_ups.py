"""The 13 set-ups and the arrival schedules."""

from datetime import date

import pytest

from tests.games.forgotten_war.booklet_tables import answer, later, set_up, through
from tests.games.forgotten_war.table import Play, ask
from tutor.engine.procedure import Pick
from tutor.games.forgotten_war.model.booklet.roster import entries, every_counter
from tutor.games.forgotten_war.rules.booklet.arrivals import dates_of, with_arrivals
from tutor.games.forgotten_war.rules.series.control import controller
from tutor.games.forgotten_war.rules.series.sources import supply_sources
from tutor.games.forgotten_war.rules.series.stacking import overstacked

# Counted from the booklet's text by a program that shares nothing with the one that made the files:
# counters, tokens of supply, points of transport and craft, steps lost, dead pile, air bases.
PRINTED = {
    "5.1": (77, 129, 4, 10, 0, 8 + 6),  # with the UN's bases from 5.2
    "5.2": (76, 125, 4, 10, 0, 7),
    "5.3": (86, 88, 4, 9, 0, 4),
    "5.4": (95, 84, 4, 9, 15, 14),
    "5.5": (37, 56, 9, 1, 0, 1),
    "5.6": (129, 144, 13, 21, 19, 14),
    "5.7": (53, 100, 6, 0, 0, 1),
    "5.8": (160, 268, 14, 5, 0, 10),
    "5.9": (167, 272, 18, 5, 54, 15),
    "5.10": (190, 184, 18, 42, 47, 17),
    "5.11": (209 - 2, 240, 18, 47, 46, 17),  # B30.09 is printed twice
    "5.12": (167, 184, 12, 45, 0, 5),
    "5.13": (187, 208, 12, 26, 0, 5),
}


def is_points(unit):
    return unit.type in ("lst", "landing-craft") or (unit.is_transport and not unit.formation)


@pytest.mark.parametrize("number", PRINTED)
def test_a_set_up_has_what_is_printed_and_is_legal(number):
    position = set_up(number)
    units = [unit for unit in position.units.values() if unit.id != "Japan"]
    assert (
        sum(not (unit.is_dump or is_points(unit)) for unit in units),
        sum(unit.tokens for unit in units if unit.is_dump),
        sum(unit.points for unit in units if is_points(unit)),
        sum(unit.lost for unit in units),
        len(position.state.dead),
        sum(len(position.marked(f"air-base-{level}")) for level in (1, 2, 3)),
    ) == PRINTED[number]
    names = [unit.id.casefold() for unit in every_counter(position)]
    assert len(set(names)) == len(names)
    assert not overstacked(position)
    assert all(controller(position, unit.hex) == unit.side for unit in units if unit.is_ashore)
    assert supply_sources(position, "Communist")
    assert bool(supply_sources(position, "UN")) == (number != "5.5")
    assert ask(position, "victory")["level"].split()[-1] != "Automatic"


def test_the_schedules_have_what_is_printed():
    def count(side):
        lines = [e for e in entries() if e.side == side and (e.schedule == "campaign" or e.option == "4.6")]
        return sum(not is_points(unit) for entry in lines for unit in entry.units)

    assert (count("Communist"), count("UN")) == (135, 137 - 2)  # two upgrades are printed with a deletion too


def test_the_front_line_gives_each_side_its_towns():
    towns = ("seoul", "taejon", "taegu", "pyongyang")
    held = {
        n: "".join(controller(set_up(n), min(set_up(n).board.place(t)))[0] for t in towns)
        for n in ("5.1", "5.4", "5.9")
    }
    assert held == {"5.1": "UUUC", "5.4": "CCUC", "5.9": "UUUU"}


def test_the_owner_places_what_the_booklet_leaves_open():
    play = Play(set_up("5.3"))
    assert play.pending.side == "Communist"
    assert play.refuses("set-up", "Wagons", "C50.21") == {"5.3"}
    assert play.refuses("set-up", "83/105", "C44.24") == {"5.3"}
    play.do("set-up", "Wagons", "C51.30", 1).do("fill", "Wagons")
    assert [(u.hex, u.points, u.sp) for u in play.position.units.values() if u.type == "wagon"] == [
        ("C44.24", 1, 1),
        ("C51.30", 1, 0),
    ]
    play.do("default")
    answer(play, "set-up", "Valley Forge", hex_="C52.09")
    assert play["F4U"].hex == "C52.09"
    assert not play.answer(Pick("set-up", ("F-51",), ("C52.09",))).value
    play.do("set-up", "F-51", "C50.21").do("default")
    assert (play["F-51"].box, play.position.state.setting_up) == (None, False)


def test_arrivals_come_where_2_4_and_3_3_say():
    position = later("5.1", "1950-07-05", "Communist", "reinforcement")
    assert ask(position, "entry-hexes", unit="NK 7")["hexes"] == [
        "A02.07",
        "A07.12",
        "A23.20",
        "A31.28",
        "A62.35",
        "B17.27",
    ]
    assert ask(position, "entry-hexes", unit="CCF 112")["hexes"] == ["A02.07", "A07.12", "A23.20", "A31.28"]
    assert ask(position, "entry-hexes", unit="ROK 11")["hexes"] == [
        "B29.08",
        "B30.08",
        "B31.08",
        "B31.09",
        "C55.12",
        "C56.12",
    ]
    play = Play(position)
    assert play.refuses("place", hexes="B36.28") == {"2.4"}
    assert play.do("place", hexes="A62.35")["NK 7"].hex == "A62.35"
    play = through(later("5.1", "1950-07-15", "UN", "reinforcement"))
    assert (play["35/25"].box, play["35/25"].fec, play["F9F"].aboard, play["F-51"].box) == (
        "japan",
        True,
        "Valley Forge",
        "japan",
    )
    assert play.position.state.reserve_markers["UN"] == 3
    assert "Toledo" not in play.where
    assert "3.10" in play.cited


def test_on_two_maps_the_substitutes_serve():
    position = set_up("5.2")
    assert ask(position, "sources", side="Communist")["hexes"] == ["B16.34", "B17.27", "B19.34", "B24.34", "B34.33"]
    assert ask(position, "entry-hexes", unit="NK 7")["hexes"] == ["B17.27", "B34.33"]
    assert ask(position, "entry-hexes", unit="CCF 112")["hexes"] == ["B16.34", "B19.34", "B24.34"]
    small = set_up("5.10", "1.8")
    assert [small.units[f"CCF {n}"].hex for n in (81, 80, 79, 77, 76, 78)] == [
        "B32.33",
        "B33.33",
        "B34.32",
        "B34.33",
        "B35.33",
        "B36.33",
    ]
    assert not any(hex_.startswith("A") for hex_ in (*small.board.terrain, *small.stacks))
    assert "1.8" in Play(small.but(phase="refit")).cited


def test_a_short_scenario_has_its_own_sources_and_arrivals():
    assert ask(set_up("5.7"), "sources", side="UN")["hexes"] == ["A36.01", "A38.03"]
    assert ask(set_up("5.3"), "sources", side="Communist")["hexes"] == ["C33.33", "C50.33"]
    play = through(later("5.5", "1950-09-19", "Communist", "reinforcement", rolls=True))
    assert {play["NK 17 Tk"].hex, play["83/105"].hex, play["Dump B33.01"].hex} == {"B33.01"}
    assert (play["Dump B33.01"].sp, play["Dump B17.27"].sp) == (2, 4)
    assert "NK 43" not in play.where
    assert not any(entry.pick and entry.pick.verb == "roll" for entry in play.log)


def test_supply_and_repls_are_rolled_for_and_placed():
    play = Play(later("5.1", "1950-06-26", "Communist", "reinforcement", rolls=True)).throw(7).throw(11)
    play.do("place", hexes="A02.07", number=3).do("place", hexes="B17.27").do("default")
    assert (play["Dump A02.07"].tokens, play["Dump B17.27"].tokens) == (3, 8 + 7)
    assert sorted(u.type for u in play.position.of("Communist") if u.is_repl) == ["eq", "pax", "pax"]
    play = through(later("5.1", "1950-06-26", "UN", "reinforcement", rolls=True), 10)
    repls = sorted((u.nationality, u.type, u.box or "") for u in play.position.of("UN") if u.is_repl)
    assert repls == [("rok", "pax", ""), ("rok", "pax", ""), ("us", "eq", "japan"), ("us", "pax", "japan")]


def test_an_upgrade_keeps_the_place_and_condition_even_of_the_dead():
    position = later("5.4", "1950-08-08", "UN", "reinforcement").updating(["35/25"], oos=True, stocks="low")
    position = position.without(["27/25"]).with_state(dead=(*position.state.dead, position.units["27/25"]))
    play = through(position)
    unit, dead = play["35/25"], {unit.id: unit for unit in play.position.state.dead}
    assert (unit.fec, unit.hex, unit.oos, unit.stocks) == (False, "C48.13", True, "low")
    assert not dead["27/25"].fec
    assert "US 29 Rgt" not in dead
    assert "3.5" in play.cited


def test_a_date_shows_the_arrivals_so_far():
    start = set_up("5.1")
    assert (len(dates_of(start)), with_arrivals(start, date(1950, 6, 26)).units) == (109, start.units)
    assert ask(start, "arrivals", side="UN", to=date(1950, 7, 1))["units"] == [
        "TF Smith",
        "34/24",
        "F-51",
        "F-80c",
        "C-47",
        "C-54",
    ]
    assert "TF Smith" in with_arrivals(start, date(1950, 7, 8)).units
    assert "TF Smith" not in with_arrivals(start, date(1950, 7, 12)).units
    autumn, november = with_arrivals(start, date(1950, 11, 26)), set_up("5.9")

    def order_of_battle(position):
        units = every_counter(position)
        return {(u.id, u.fec) for u in units if u.is_combat and not (u.breakdown or u.no_rebuild)}

    assert order_of_battle(autumn) == order_of_battle(november)
    end = with_arrivals(start, date(1951, 6, 29))
    assert {"25/CW", "Eth", "CCF 45"} <= end.units.keys()
    assert not {"PPat/CW", "8 Army", "Missouri", "C-47"} & end.units.keys()

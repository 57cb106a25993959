"""The calendar and the printed tables. Chances are counted from the 36 throws of two dice."""

import json
from collections import Counter
from datetime import date
from fractions import Fraction
from itertools import product

import pytest

from tests.games.forgotten_war.booklet_tables import set_up
from tests.games.forgotten_war.table import Play, ask, table, un
from tutor.files.faults import BadInput
from tutor.files.reading import parse_scenario
from tutor.games.forgotten_war.model.booklet.calendar import DATES, parse_date, spoken
from tutor.teaching.controllers.exercise import QuestionController
from tutor.teaching.controllers.worksheet import WorksheetController

THROWS = [a + b for a, b in product(range(1, 7), repeat=2)]
TOTALS = {"5.1": 109, "5.2": 29, "5.3": 8, "5.4": 97, "5.5": 4, "5.6": 85, "5.7": 7}
TOTALS |= {"5.8": 9, "5.9": 64, "5.10": 51, "5.11": 41, "5.12": 9, "5.13": 12}


def chances(result):
    return {key: Fraction(ways, 36) for key, ways in Counter(map(result, THROWS)).items()}


@pytest.mark.parametrize("number", TOTALS)
def test_each_scenario_has_its_printed_number_of_turns(number):
    assert ask(set_up(number), "calendar")["turns"] == TOTALS[number]


def test_every_turn_is_read_in_either_spelling():
    assert all(parse_date(str(day)) == parse_date(spoken(day)) == day for day in DATES)
    assert parse_date("1 March 51") == date(1951, 3, 1)


@pytest.mark.parametrize(
    ("typed", "nearest"),
    [
        ("1950-09-16", "1950-09-15"),
        ("1951-02-29", "1951-03-01"),
        ("1950-06-25", "1950-06-26"),
        ("1953-07-27", "1951-06-29"),
        ("1950-13-40", "1951-01-08"),
        ("0000-00-00", "1950-06-26"),
    ],
)
def test_a_date_that_is_no_turn_is_refused_by_line_with_the_nearest(typed, nearest):
    with pytest.raises(BadInput, match=f"line 2: .*the nearest is {nearest}"):
        parse_scenario(f"game: forgotten-war\ndate: {typed}")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("date: soon", "is not a date"),
        ("date: 1950-09-15\nturn: 3", "give one or the other"),
        ("scenario: 5.7", "runs from 1950-11-26 to 1950-12-15"),
    ],
)
def test_other_bad_dates_name_their_cause(keys, cause):
    with pytest.raises(BadInput, match=cause):
        parse_scenario(f"game: forgotten-war\n{keys}")


def test_dates_the_wrong_way_round_are_no_turns():
    assert ask(table(), "calendar", from_=date(1950, 8, 5), to=date(1950, 8, 1))["turns"] == 0


@pytest.mark.parametrize(
    ("terrain", "failure", "mixed"),
    [
        ("open", 2, 4),
        ("village", 2, 4),
        ("low-hills", 3, 6),
        ("hills", 3, 6),
        ("rough", 3, 7),
        ("city", 3, 7),
        ("port", 1, 3),
    ],
)
@pytest.mark.parametrize(
    ("facts", "drm"),
    [
        ({}, 0),
        ({"gunfire": 49}, 0),
        ({"enemy_adjacent": True, "north": True, "date": date(1951, 1, 1)}, -6),
        ({"all_marine": True, "carrier": True, "gunfire": 50}, 3),
    ],
)
def test_the_landing_table(terrain, failure, mixed, facts, drm):
    found = ask(table(), "landing", terrain=terrain, **facts)

    def outcome(roll):
        if roll + drm <= failure:
            return "failure"
        return "mixed" if roll + drm <= mixed else "success"

    expected = chances(outcome)
    assert (found.values["drm"], found.values["chances"]) == (drm, expected)


def test_the_landing_example_is_mixed():
    assert ask(table(), "landing", terrain="hills", roll=6)["result"] == "mixed"


@pytest.mark.parametrize(
    ("day", "options", "abandoned", "column", "rail"),
    [
        ("1950-06-26", [], False, "1 2 5/2 3 4", 2),
        ("1950-08-01", [], True, "1 2 5/2 3 4", 2),
        ("1950-08-05", [], True, "0 1 3/2 2 3", 1),
        ("1950-09-29", [], True, "0 1 3/2 2 3", 1),
        ("1950-10-01", [], True, "2 3 4 5 6", 3),
        ("1950-09-29", ["4.1"], False, "3 4 4 5 6", 2),
        ("1950-09-29", ["4.1"], True, "2 3 3 4 5", 2),
        ("1951-06-29", ["4.1"], False, "5 6 7 8 9", 3),
        ("1951-06-29", ["4.8", "4.1"], False, "6 7 8 9 10", 3),
    ],
)
def test_the_supply_table(day, options, abandoned, column, rail):
    position, sp = table(date=day, options=options), [Fraction(text) for text in column.split()]
    by_roll = dict(zip(range(2, 13), (sp[row] for row in (0, 0, 1, 1, 2, 2, 2, 3, 3, 4, 4)), strict=True))
    for roll, expected in by_roll.items():
        assert ask(position, "supply-roll", roll=roll, ppz_abandoned=abandoned).values["sp"] == expected
    assert ask(position, "supply-roll", ppz_abandoned=abandoned).values["chances"] == chances(by_roll.get)
    assert ask(position, "capacities", ppz_abandoned=abandoned)["communist-rail"] == rail


@pytest.mark.parametrize(("barrage", "sp"), [(12, 3), (13, "11/4"), (37, "11/4"), (38, "5/2"), (42, "5/2"), (999, 0)])
def test_interdiction_rounds_to_tokens_and_stops_at_nothing(barrage, sp):
    assert ask(table(options=["4.1"]), "supply-roll", roll=2, barrage=barrage)["sp"] == sp
    assert ask(table(), "supply-roll", roll=2, barrage=barrage)["sp"] == 1


@pytest.mark.parametrize(
    ("side", "year", "pax", "eq"),
    [
        ("Communist", 1950, "00001112222", "00000000011"),
        ("Communist", 1951, "00011122222", "00000000111"),
        ("UN", 1950, "00001122333", "00000000111"),
        ("UN", 1951, "00011223333", "00000001111"),
    ],
)
def test_the_repl_tables(side, year, pax, eq):
    position = table(date="1950-12-29" if year == 1950 else "1951-01-01")
    found = [ask(position, "repl-roll", side=side, roll=roll) for roll in range(2, 13)]
    assert ["".join(str(answer[key]) for answer in found) for key in ("pax", "eq")] == [pax, eq]


@pytest.mark.parametrize(
    ("day", "keys", "shipping", "rail"),
    [
        ("1950-08-29", {}, "5/2", 1),
        ("1950-08-29", {"ppz": "abandoned"}, 5, 2),
        ("1950-09-01", {}, 5, 2),
        ("1950-10-01", {"ppz": "abandoned"}, "5/2", 2),
        ("1951-06-29", {"china": "limited"}, "5/2", 2),
        ("1950-10-01", {"china": "intervened"}, 4, 2),
        ("1950-08-29", {"scenario": "5.3", "ppz": "abandoned"}, "5/2", 1),
    ],
)
def test_shipping_and_rail(day, keys, shipping, rail):
    found = ask(table(date=day, **keys), "capacities")
    assert (found["shipping"], found["un-rail"]) == (shipping, rail)


def test_the_weather_and_the_ice_on_every_turn():
    position, grounded = table(), dict(zip(range(1, 13), (1, 1, 1, 2, 2, 2, 2, 3, 2, 2, 2, 2), strict=True))
    for day in DATES:
        found = ask(position, "weather", date=day).values
        assert found["chances"] == {
            "no-flight": Fraction(grounded[day.month], 6),
            "flight": Fraction(6 - grounded[day.month], 6),
        }
        assert found["frozen"] == (day.month in (12, 1, 2))


def test_limited_flight_and_its_example():
    position = table(date="1950-07-05", options=["4.16"], phase="weather")
    assert ask(position, "weather")["chances"] == {"no-flight": "5/18", "flight": "4/9", "limited-flight": "5/18"}
    assert ask(position, "weather", roll=2, check=10)["result"] == "no-flight"
    assert ask(position, "weather", roll=5, check=10).sheet.sums[-1].total == "Limited Flight"
    assert Play(position).throw(5).throw(10).position.state.weather == "limited-flight"
    assert Play(position).throw(5).throw(9).position.state.weather == "flight"


def test_the_intervention_table():
    names = {10: "intervention", 11: "surprise"}
    line = {"places": {"line-un-sudden-death": ["B01.01"]}}
    for position, drm in (
        (table(date="1950-10-29"), 0),
        (table(date="1950-11-01", ignored=2), 3),
        (table(un("a", "B01.01"), date="1950-10-01", **line, **{"abandoned-early": True}), -2),
    ):
        expected = chances(lambda r, drm=drm: "none" if r + drm < 10 else names.get(r + drm, "massive-surprise"))
        assert ask(position, "intervention-roll").values == {"drm": drm, "chances": expected}


def test_trainbusting_and_fleet_chances():
    assert ask(table(), "trainbusting", strength=8)["chances"] == {"0": "1/4", "1": "1/2", "2": "1/4"}
    assert ask(table(), "trainbusting", strength=2)["chances"] == {"0": "25/36", "1": "5/18", "2": "1/36"}
    assert ask(table(), "trainbusting", strength=4, side="Communist")["chances"] == {"0": "2/3", "1": "1/3"}
    assert ask(table(), "trainbusting", strength=1)["chances"] == {"0": 1}
    assert ask(table(), "fleet-roll", to=date(1950, 8, 19)).values["chances"]["awaited"] == Fraction(26, 36) ** 2


@pytest.mark.parametrize(
    "question",
    [
        "landing, terrain: open, date: 1950-09-15",
        "supply-roll",
        "repl-roll, side: UN",
        "weather",
        "capacities",
        "intervention-roll",
        "trainbusting, strength: 5",
        "fleet-roll",
        "rebuild-price, unit: a",
    ],
)
def test_every_table_has_a_worksheet_whose_dials_all_work(question):
    units = "units: [{id: a, side: UN, hex: B01.01}, {id: b, side: UN, hex: B01.01, type: tank}]"
    text = f"game: forgotten-war\nmap: {{corners: [B01.01, B02.02]}}\n{units}\nquestions: [{{ask: {question}}}]"
    controller, sheets = WorksheetController(parse_scenario(text)), set()
    assert json.dumps(controller.memento())
    for control in (control for row in controller.screen().rows for control in row.controls if hasattr(control, "on")):
        control.press()
        sheet = controller.screen().sheet
        assert sum(sheet.chances.values()) in (0, 1)
        assert not sheet.chart or set(sheet.rows) <= controller.scenario.position.charts[sheet.chart].rows.keys()
        sheets.add(repr(sheet))
    assert len(sheets) > 1
    again = WorksheetController(controller.scenario)
    again.resume(json.loads(json.dumps(controller.memento())))
    assert again.question == controller.question


def test_an_owner_may_correct_a_table_and_a_bad_cell_is_refused():
    chart = "roll,communist\n6-8,{}\n"
    assert (
        ask(table(charts={"communist-repls": chart.format("3 Pax")}), "repl-roll", side="Communist", roll=7)["pax"] == 3
    )
    with pytest.raises(BadInput, match="is not a number of Repls"):
        table(charts={"communist-repls": chart.format("plenty")})


def test_a_wrong_answer_is_not_shown_the_half_that_it_missed():
    question = "questions: [{ask: supply-roll, roll: 7}]\nexercise: {key: sp}"
    controller = QuestionController(parse_scenario(f"game: forgotten-war\ndate: 1950-07-12\n{question}"))
    controller.submit(1)
    texts = [reason.text for reason in controller.screen().feedback.reasons]
    assert texts
    assert not any("2½" in text for text in texts)

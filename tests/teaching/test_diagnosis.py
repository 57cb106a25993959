from pathlib import Path

import pytest

from tutor.engine.procedure import Pick
from tutor.files.reading import parse_question, read_scenario
from tutor.games import coursework_for
from tutor.teaching.diagnosis import bearing_on, diagnose, diagnose_pick, misread, value_of

CASES = Path(__file__).parent.parent / "cases" / "inchon"
ZONE = ["0303", "0304", "0405", "0503", "0607", "0608", "0706", "0708", "0807", "0808"]


def case(name):
    return read_scenario(CASES / f"misreading-{name}.yaml").position


def names(position, question, key, given):
    return [suspect.names for suspect in diagnose(position, parse_question(question, position), key, given)]


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (ZONE, []),
        ([*ZONE, "0504"], [("zone-crosses-han",)]),
        (["0403", *reversed(ZONE)], [("zone-enters-town",)]),
        ([*ZONE, "0403", "0504"], [("zone-crosses-han", "zone-enters-town")]),
        (ZONE[:4], [("town-has-no-zone",), ("guns-have-no-zone",)]),
        ([*ZONE, "0101"], []),
        (None, []),
        (3, []),
    ],
)
def test_a_wrong_zone_is_named_alone_in_a_pair_or_not_at_all(given, expected):
    assert names(case("zones"), "{ask: zoc, side: NKPA}", "hexes", given) == expected


def test_a_suspect_carries_the_answer_that_it_leads_to():
    position = case("zones")
    (suspect,) = diagnose(position, parse_question("{ask: zoc, side: NKPA}", position), "hexes", [*ZONE, "0504"])
    assert ("0504", "zone-2") in suspect.answer.marks.tints
    assert suspect.told == "You let the zone cross the Han; 5.2A stops it there."


@pytest.mark.parametrize(
    ("key", "given", "expected"),
    [
        ("column", "5:1", [("cap-before-shift",)]),  # 10:1, cut to 7:1, less two
        ("drm", 2, [("proficiency-sign",)]),
        ("drm", 0, [("weakest-proficiency",)]),
        ("drm", False, []),
    ],
)
def test_a_wrong_figure_is_named(key, given, expected):
    assert names(case("odds"), "{ask: attack, attackers: [a, b], targets: [0202]}", key, given) == expected


def test_a_refused_pick_is_named_unless_something_else_refuses_it():
    position, slip = case("zones"), Pick("move", ("blue",), ("0303",))
    assert ("zone-to-zone",) in [suspect.names for suspect in diagnose_pick(position, slip)]
    assert diagnose_pick(position, slip, rebuild=lambda _: False) == ()
    for other in (Pick("move", ("blue",), ("0204",)), Pick("done"), Pick("move", ("nobody",), ("0303",))):
        assert diagnose_pick(position, other) == ()


@pytest.mark.parametrize("path", sorted(CASES.glob("misreading-*.yaml")), ids=lambda path: path.stem)
def test_no_misreading_that_is_passed_over_changes_the_answer(path):
    scenario = read_scenario(path)
    for question in scenario.questions:
        key = next(iter(question.expect))
        bearing = bearing_on(scenario.position, question, key)
        for misreading in coursework_for("inchon").misreadings.values():
            if misreading not in bearing:
                assert value_of(misread(scenario.position, misreading), question, key) == question.expect[key]

import pytest

import tutor
from tests.docs.pages import read_page
from tests.ui.reader import Reader
from tutor.files.declared import changeable_parts
from tutor.files.links import read_link
from tutor.files.rule_index import rule_index
from tutor.games import NAMES, game_named
from tutor.games.yalu.rules.supply import line_length
from tutor.teaching.sandbox.carrying import carried

PARTS = [(game, name) for game in NAMES for name in changeable_parts(game_named(game))]
THROUGH = ["0303", "0403", "0503", "0603"]


@pytest.fixture
def gap():
    units = [
        {"id": "tanks", "side": "UN", "type": "armor", "hex": "0203", "cf": 3, "ma": 12},
        {"id": "1/5", "side": "UN", "hex": "0203", "cf": 7, "ma": 10},
        {"id": "1/22", "side": "NKPA", "hex": "0402", "cf": 4, "ma": 8},
    ]
    return tutor.load({"game": "inchon", "phase": "movement", "units": units})


@pytest.fixture
def blitz(gap):
    return gap.with_house_rule("stopped-by-zones", False, type="armor")


def test_a_house_rule_holds_for_those_that_it_names_in_ask_and_in_play(gap, blitz):
    for position, unit, legal in ((gap, "tanks", False), (blitz, "tanks", True), (blitz, "1/5", False)):
        assert position.ask("move", unit=unit, path=THROUGH)["legal"] is legal
        assert position.start().do("move", [unit], THROUGH).legal is legal
        assert ("0603" in position.edit(map={"corners": ["0102", "0603"]}).ask("reach", unit=unit)["hexes"]) is legal
    assert blitz.edit(house_rules=None) == gap


def test_a_house_rule_replaces_an_earlier_one_for_the_same_part_and_counters(gap, blitz):
    four = gap.with_house_rule("stacking-limit", 4)
    assert four.with_house_rule("stacking-limit", 5).house_rules == ["the battalions that a hex holds: 5"]
    printed = blitz.with_house_rule("stopped-by-zones", True, type="armor")
    assert printed.ask("move", unit="tanks", path=THROUGH)["legal"] is False  # 5.3A
    assert len(blitz.with_house_rule("stopped-by-zones", True, type="infantry").house_rules) == 2


def test_an_exception_that_would_do_nothing_is_refused(gap):
    with pytest.raises(tutor.BadInput, match="confine the 'no'"):
        gap.with_house_rule("stopped-by-zones", False).with_house_rule("stopped-by-zones", True, type="armor")


def test_figures_are_changed_for_all_or_for_one_side(gap):
    limits = [gap.with_house_rule("stacking-limit", limit).ask("stack", hex="0203")["legal"] for limit in (1, 2)]
    assert limits == [False, True]
    yalu = tutor.load({"game": "yalu", "like": tutor.scenarios("yalu")[0]}).with_house_rule("supply-line", 2, side="UN")
    assert [line_length(yalu._table, side) for side in ("UN", "Communist")] == [2, 6]
    assert gap.with_house_rule("air-points", 7).ask("air")["next-turn"] == 7


@pytest.mark.parametrize(
    ("part", "value", "only", "cause"),
    [
        ("zones", False, {}, "not a changeable part"),
        ("stacking-limit", 0, {}, "from 1 to 20"),
        ("has-zone", 3, {}, "has-zone"),
        ("has-zone", False, {"type": "armour"}, "Did you mean 'armor'"),
        ("has-zone", False, {"type": []}, "at least one value"),
        ("supply-line", 3, {"side": "UN"}, "the same for everyone"),
    ],
)
def test_a_bad_house_rule_is_refused(gap, part, value, only, cause):
    with pytest.raises(tutor.BadInput, match=cause):
        gap.with_house_rule(part, value, **only)


@pytest.mark.parametrize(("game", "name"), PARTS)
def test_each_changeable_part_is_documented_and_can_be_saved(game, name):
    part = changeable_parts(game_named(game))[name]
    assert name in read_page("docs/teachers/python.md").spans and rule_index(game).get(part.rule)
    position = tutor.load({"game": game, "like": tutor.scenarios(game)[0]})
    for value in (part.values[0], part.values[-1]) if part.values else (False, True):
        changed = position.with_house_rule(name, value)
        assert tutor.load(changed.text()) == changed != position


def test_it_reaches_activities_links_and_whole_games(blitz):
    activity = tutor.explore(blitz)
    assert "House rule" in Reader(activity).unit("tanks").hex("0603").html
    assert activity.position.units["tanks"].hex == "0603"
    assert read_link(carried(activity.controller.screen())).position.rules == blitz._table.rules
    game = tutor.campaign(blitz)
    Reader(game).press("option 16.1", "start")
    assert game.position.house_rules == blitz.house_rules


def test_a_demonstration_says_where_a_house_rule_departs_from_it():
    free = tutor.load("inchon/zones/gaps").with_house_rule("has-zone", False)
    watch = tutor.watch(free)
    reader, seen = Reader(watch), ""
    for _ in range(2 * len(free._scenario.script)):
        seen += reader.press("next").html
    assert "The house rule changes this" in seen


def test_an_answer_under_a_house_rule_is_marked_by_it_and_is_not_put_on_record(blitz):
    asked = blitz.asking("move", unit="tanks", path=THROUGH).edit(
        prompt="Legal?", exercise={"key": "legal", "rules": ["5.3"]}
    )
    check, attempts = tutor.check(asked), []
    check.controller.report = attempts.append
    Reader(check).press("yes")
    assert check.result.legal and not any(attempt.rules for attempt in attempts)


def test_it_is_compared_with_the_printed_rule(blitz):
    status = tutor.compare(blitz.asking("move", unit="tanks", path=THROUGH)).panel.regions["status"]
    assert status.startswith("As printed: No; House rule") and status.endswith(": Yes")

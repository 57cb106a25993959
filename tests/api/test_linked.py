import ipywidgets
import pytest

import tutor
from tests.ui.reader import Reader


@pytest.fixture
def ridge():
    units = [
        {"id": "1/5", "side": "UN", "hex": "0303", "cf": 8, "ma": 10},
        {"id": "2/5", "side": "UN", "hex": "0402", "cf": 4, "ma": 10},
        {"id": "1/22", "side": "NKPA", "hex": "0403", "cf": 4, "ma": 8},
        {"id": "2/22", "side": "NKPA", "hex": "0502", "cf": 2, "ma": 8},
    ]
    return tutor.load({"game": "inchon", "phase": "combat", "units": units})


def test_a_worksheet_finds_the_battles_in_a_position(ridge):
    battle = tutor.battle(ridge)
    assert battle.result["odds"] == "3:1"
    Reader(battle).press("target 0502")
    assert battle.result["odds"] == "2:1"
    again = tutor.battle(ridge)
    again.controller.resume(battle.controller.memento())
    assert again.controller.question == battle.controller.question


def test_a_slider_drives_the_map_and_the_map_an_observer(ridge):
    battle, slider, odds = tutor.battle(ridge), ipywidgets.IntSlider(4), []
    battle.observe(lambda change: odds.append((change.new["odds"], battle.position.units["1/22"].cf)), "result")
    ipywidgets.dlink((slider, "value"), (battle, "position"), lambda cf: ridge.with_unit("1/22", cf=cf))
    slider.value = 2
    Reader(battle).press("unit 2/5")
    assert odds == [("6:1", 2), ("4:1", 2)]
    assert battle.position.ruling()["attack"] == 8 and sum(battle.result.chances.values()) == 1


def test_two_activities_can_share_one_position(ridge):
    march = ridge.edit(phase="movement").without("2/22")
    left, right = tutor.explore(march), tutor.explore(march)
    ipywidgets.link((left, "position"), (right, "position"))
    Reader(left).unit("1/5").hex("0203")
    assert right.controller.screen().position.units["1/5"].hex == "0203"
    Reader(right).unit("2/5").hex("0401")
    assert left.controller.screen().position.units["2/5"].hex == "0401"
    Reader(left).unit("1/22").hex("0203")
    assert left.result.legal is False


def test_a_position_that_will_not_do_changes_nothing(ridge):
    battle, drill = tutor.battle(ridge), tutor.drill("inchon", seed=1)
    before = battle.position
    for activity, position, cause in (
        (battle, ridge.without("1/22", "2/22"), "needs a battle"),
        (battle, "macarthur/korea", "is for Inchon"),
        (battle, 7, "not int"),
        (drill, ridge, "positions of its own"),
    ):
        with pytest.raises(tutor.BadInput, match=cause):
            activity.position = position
    assert battle.position is before and battle.result["odds"] == "3:1"


def test_the_sandbox_opens_a_position_that_is_set(ridge):
    sandbox = tutor.sandbox()
    sandbox.position = ridge
    assert set(sandbox.controller.history.position.units) == set(ridge.units)


def test_a_switch_puts_a_position_under_each_edition():
    switch = tutor.switch("yalu-classic/support/pile", "yalu-classic/support/pile-deluxe")
    for name, game in (("guns", "yalu-classic"), ("guns-deluxe", "yalu")):
        position = tutor.load(f"yalu-classic/support/{name}")
        switch.position = position
        assert switch.position.game == game
        for n, edition in enumerate(("yalu-classic", "yalu")):
            Reader(switch).press(f"edition {n}")
            assert switch.position.game == edition and set(switch.position.units) == set(position.units)
    with pytest.raises(tutor.BadInput, match="is for Inchon"):
        switch.position = "inchon/zones/slip"


def test_a_switch_puts_a_position_under_the_printed_rule_and_a_house_rule(ridge):
    switch = tutor.switch(ridge, ridge.with_house_rule("has-zone", False))
    switch.position = tutor.load("inchon/zones/gaps").with_house_rule("stacking-limit", 4)
    assert switch.controller.controller.scenario.script
    assert len(switch.position.house_rules) == 1
    Reader(switch).press("edition 1")
    assert len(switch.position.house_rules) == 2
    with pytest.raises(tutor.BadInput, match="between positions"):
        tutor.switch("inchon/zones/gaps", "inchon/zones/slip").position = ridge


def test_the_browser_shows_a_position_that_is_set_with_its_arrivals():
    browser, start = tutor.browse("forgotten-war/5.2"), tutor.load("forgotten-war/5.2")
    gone = next(iter(start.units))
    browser.position = start.without(gone)
    assert "Counters in play" in Reader(browser).press("later").html
    assert gone not in browser.position.units and len(browser.position.units) >= len(start.units) - 1
    browser.position = {"game": "forgotten-war"}
    assert not browser.position.units

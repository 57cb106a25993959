"""Bad files are refused, each with its cause."""

import pytest

from tests.games.yalu.table import ask, gun, red, table, un
from tutor.files.faults import BadInput
from tutor.files.reading import parse_scenario

EDITIONS = pytest.mark.parametrize("game", ["yalu", "yalu-classic"])


@pytest.mark.parametrize(
    ("units", "keys", "cause"),
    [
        ([un("a", "0202"), red("b", "0202")], {}, "cannot share 0202"),
        ([un("a", "0202")], {"terrain": {"sea": ["0202"]}}, "open sea"),
        ([gun("a", "0202", "bb")], {}, "full sea hex"),
        ([un("a", "0202", "PVA")], {}, "not on the UN side"),
        ([red("a", "0202", type="tank")], {}, "no tank units"),
        ([red("a", "0202")], {"dead": [red("a", "0202")]}, "given twice"),
        ([], {"schedule": [{"by": "capture"}]}, "has a 'city'"),
        ([], {"breakdown": [{"id": "x", "size": "regiment", "cf": 1, "parent": "x"}]}, "part of itself"),
        ([un("a", "0202")], {"attacks": [{"hexes": ["0203"], "units": ["a"]}]}, "whose turn it is"),
        ([], {"weather": "drizzle"}, "drizzle"),
        ([], {"game": "yalu-classic", "phase": "morale"}, "no Communist Morale Phase"),
        ([un("a", "0202", regrouping=True)], {}, "must be neutralized too"),
        ([gun("a", "0202", neutralized=True)], {}, "cannot be neutralized"),
        ([red("a", "0202", surprised=True)], {}, "only UN units are surprised"),
        ([un("a", "0202", neutralized=True, regrouping=True)], {"game": "yalu-classic"}, "regroups at once"),
        (
            [red("a", "0202")],
            {"game": "yalu-classic", "attacks": [{"hexes": ["0203"], "units": ["a"], "artillery": 2}]},
            "no Communist artillery",
        ),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(units, keys, cause):
    with pytest.raises(BadInput, match=cause):
        table(*units, **keys)


@EDITIONS
def test_every_fault_of_a_file_is_given_by_its_line(game):
    text = f"game: {game}\nunits:\n  - {{id: a, side: UN, hex: 0202, nation: PVA}}\n  - {{id: b, side: UN, hex: 0203, size: corps}}"
    with pytest.raises(BadInput, match=r"(?s)line 3: a is PVA.*line 4: 'corps' is not a known size"):
        parse_scenario(text, "mine.yaml")


def test_in_classic_a_support_unit_may_be_neutralized():
    assert ask(table(gun("a", "0202", neutralized=True), game="yalu-classic"), "unit", unit="a")["neutralized"]

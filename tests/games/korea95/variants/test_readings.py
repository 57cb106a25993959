"""Each reading of ours says so where it decides something, and the other readings play as they claim."""

import pytest

from tests.games.korea95.table import ask, north, south
from tutor.files.reading import parse_scenario
from tutor.games.korea95.readings import READINGS

MAP = """
map:
  corners: [4610, 5626]
  terrain: {broken: [5122, 5022]}
  hexsides: {river: [5012/5112], mdl: [5012/5112]}
  places: {north-urban: [5212], south-urban: [4912], south-city: [4911]}
"""
GAS = [north("a", 5011, cf=8), north("k", 5111, type="mechanized-corps")]
# The enemy leaves x two ways out: broken 5022 and then open ground, or open 4920 and then open ground.
BESET = [south("x", 5021), *(north(f"n{h}", h) for h in (5020, 5120, 5121, 4921))]

CONTESTED = {
    "division-and-two-brigades": (
        [north("a", 5212), north("b", 5212, size="brigade"), north("c", 5212, size="brigade")],
        "{ask: stack, hex: 5212}",
        ("legal", False, True),
    ),
    "river-and-mdl-both-halve": (
        [north("a", 5112, cf=8), south("x", 5012)],
        "{ask: attack, attackers: a, targets: 5012}",
        ("attack", 4, 2),
    ),
    "support-ignores-supply": (
        [north("a", 4718, cf=2, type="commando"), north("g", 4717, type="artillery", cf=6), south("x", 4719)],
        "{ask: attack, attackers: a, targets: 4719, support: g}",
        ("attack", 5, 8),
    ),
    "helicopters-are-gassed": (
        [*GAS, south("x", 5012, type="helicopter", cf=6, ma=13)],
        "{ask: attack, attackers: a, targets: 5012, chemical: k}",
        ("defence", 6, 3),
    ),
    "militia-is-not-gassed": (GAS, "{ask: attack, attackers: a, targets: 4911, chemical: k}", ("defence", "1/2", 1)),
    "urban-hexes-are-cities": (
        [north("a", 5013, cf=20)],
        "{ask: attack, attackers: a, targets: 4912}",
        ("drm", 0, -1),
    ),
    "retreat-by-last-hex": (
        BESET,
        "{ask: retreat, unit: x, path: [5022, 5023], attackers: n5120}",
        ("legal", False, True),
    ),
}


def answer(units, question, readings):
    text = f"game: korea95\nreadings: [{readings}]\n{MAP}\nunits: [{', '.join(units)}]"
    return ask(parse_scenario(text).position, question)


def ours(found):
    return [reason for reason in found.reasons if reason.caveat == "our reading"]


@pytest.mark.parametrize("name", [reading.overlay.name for reading in READINGS])
def test_ours_is_marked_and_the_other_replaces_it(name):
    units, question, (key, *expected) = CONTESTED[name]
    usual, other = (answer(units, question, read) for read in ("", name))
    assert [usual[key], other[key]] == expected
    assert ours(usual)
    assert not ours(other)

"""Each reading of ours says so where it decides something, and the other readings play as they claim."""

from pathlib import Path
from random import Random

import pytest

from tests.games.korea95.table import ask, north, south
from tests.games.korea95.variants.played_readings import PLAYED
from tutor.conformance.trials import step_at_random
from tutor.engine.playthrough import Playthrough
from tutor.engine.rules import Rules
from tutor.files.reading import parse_scenario, read_scenario
from tutor.files.shipped import shipped_scenarios
from tutor.games.korea95.model.validation import flaws
from tutor.games.korea95.readings import READINGS

MAP = """
map:
  corners: [4610, 5626]
  terrain: {broken: [5122, 5022], sea: [4610]}
  hexsides: {river: [5012/5112], mdl: [5012/5112]}
  places: {north-urban: [5212], south-urban: [4912], south-city: [4911], north-korea: [5110-5626]}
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
    # Infantry pays 2 for broken terrain, and the corps' own column 3.
    "corps-reads-its-own-column": (
        [north("k", 5121, type="corps", ma=12), north("a", 5121, corps="k")],
        "{ask: move, unit: k, path: [5122]}",
        ("cost", 2, 3),
    ),
    "second-helicopter-is-a-brigade": (
        [south(name, 4815, type="helicopter", ma=13) for name in "gh"],
        "{ask: stack, hex: 4815}",
        ("legal", False, True),
    ),
    "supply-needs-a-road": ([south("x", 4913)], "{ask: supply, unit: x}", ("supplied", True, False)),
    "odd-radius-is-not-halved": (
        [south("h", 4626, type="helicopter", ma=13)],
        "{ask: allowance, unit: h}",
        ("mp", "13/2", 13),
    ),
    # Five hexes from 4912, most of them in North Korea.
    "supply-radius-in-hexes": (
        [south("h", 5412, type="helicopter", ma=5)],
        "{ask: supply, unit: h}",
        ("supplied", False, True),
    ),
    "artillery-attacks-again": (
        [north("a", 5011, cf=8), north("g", 5011, type="artillery", attacked="true"), south("x", 5012)],
        "{ask: attack, attackers: [a, g], targets: 5012}",
        ("legal", False, True),
    ),
    "low-odds-drop-fractions": (
        [north("a", 4718, cf=5, type="commando"), south("x", 4719, cf=11, type="commando")],
        "{ask: attack, attackers: a, targets: 4719}",
        ("odds", "1:3", "1:2"),
    ),
    "cut-off-militia-is-halved": (
        [north("a", 4811, cf=8), north("b", 4912)],
        "{ask: attack, attackers: a, targets: 4911}",
        ("defence", 1, "1/2"),
    ),
    # In the open, armor has +2 against infantry.
    "top-attacker-leads": (
        [north("t", 5011, type="armor", size="brigade"), north("a", 5011, cf=8), south("x", 5012)],
        "{ask: attack, attackers: a, targets: 5012}",
        ("drm", 2, 0),
    ),
    "militia-screens-artillery": (
        [north("a", 5013, cf=20), south("g", 4912, type="artillery", cf=6)],
        "{ask: attack, attackers: a, targets: 4912}",
        ("defence", 3, 8),
    ),
    "support-unless-all-displaced": (
        [
            north("a", 5011, cf=8),
            south("x", 5012, displaced="true"),
            south("y", 5012, size="brigade"),
            south("g", 5013, type="artillery"),
        ],
        "{ask: attack, attackers: a, targets: 5012, defence-support: g}",
        ("legal", False, True),
    ),
    "ae-ignores-militia": (
        [north("a", 5013, cf=20), south("x", 4912, cf=3)],
        "{ask: losses, attackers: a, target: 4912, result: AE}",
        ("attacker", 5, 3),
    ),
    "advance-after-ae": (
        [north("a", 4718), south("x", 4719, cf=3)],
        "{ask: advance, unit: x, path: [4718], attackers: a, target: 4719, result: AE}",
        ("legal", False, True),
    ),
    "repulsed-ignore-the-defenders": (
        [north("a", 4818), south("x", 4819)],
        "{ask: retreat, unit: a, path: [4918], target: 4819}",
        ("legal", False, True),
    ),
    "only-tunnels-bar-retreat": (
        [south("x", 4818), north("m", 4818, type="river-commando", infiltrating="river")],
        "{ask: retreat, unit: x, path: [4819], attackers: m}",
        ("open", False, True),
    ),
    "second-echelon-only-follows": (
        [north("a", 4818), north("b", 4817), south("x", 4819)],
        "{ask: advance, unit: b, path: [4818, 4819], attackers: a, target: 4819, result: DE}",
        ("legal", True, False),
    ),
    "stacked-echelon-spends-a-hex": (
        [north("a", 4818), north("b", 4818), south("x", 4819)],
        "{ask: advance, unit: b, path: [4819, 4820, 4821], attackers: a, target: 4819, result: DE}",
        ("legal", True, False),
    ),
    "air-supply-allows-replacement": (
        [south("x", 4724, replacement_cf=1, supplied_by="air-supply")],
        "{ask: replacement, unit: x}",
        ("eligible", False, True),
    ),
    "helicopters-stop-at-sea": (
        [south("h", 4611, type="helicopter", ma=13)],
        "{ask: move, unit: h, path: [4610]}",
        ("legal", False, True),
    ),
}


def answer(units, question, readings):
    text = f"game: korea95\nreadings: [{readings}]\n{MAP}\nunits: [{', '.join(units)}]"
    return ask(parse_scenario(text).position, question)


def ours(reasons):
    return {reason.text for reason in reasons if reason.caveat == "our reading"}


@pytest.mark.parametrize("name", CONTESTED)
def test_ours_is_marked_and_the_other_replaces_it(name):
    units, question, (key, *expected) = CONTESTED[name]
    usual, other = (answer(units, question, read) for read in ("", name))
    assert [usual[key], other[key]] == expected
    assert ours(usual.reasons) - ours(other.reasons)


@pytest.mark.parametrize("name", PLAYED)
def test_ours_is_marked_and_the_other_replaces_it_in_play(name):
    case = PLAYED[name]
    (usual, usual_reasons), (other, other_reasons) = case.under(""), case.under(name)
    assert (usual, other) == case.expected
    assert ours(usual_reasons) - ours(other_reasons)


def test_every_reading_has_a_case_and_a_row_in_the_docs():
    names = {reading.overlay.name for reading in READINGS}
    page = (Path(__file__).parents[4] / "docs/games/korea95/rulings.md").read_text(encoding="utf-8")
    assert names == {*CONTESTED, *PLAYED}
    assert [name for name in names if f"`{name}`" not in page] == []


def test_random_play_goes_on_under_any_mix_of_readings():
    random, steps = Random(0), 0
    for name in [name for name in shipped_scenarios("korea95") if "check" in name][::2]:
        rules = Rules(reading.overlay for reading in READINGS if random.random() < 0.7)
        run = Playthrough(read_scenario(name).position.but(rules=rules), seed=0)
        for _ in range(25):
            run.read_on()
            if run.pending is None:
                break
            step_at_random(run, random)
            steps += 1
        assert not list(flaws(run.bookmark.start)), name
    assert steps > 500

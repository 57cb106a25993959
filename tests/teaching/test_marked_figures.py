"""No demonstration or exercise shows an owner a figure of ours, where theirs differs, without its mark.

The engine is the witness. Each scenario is set out for an owner whose every chart and counter differs from ours. Then
their components are forced in, and each number that the engine now gives otherwise is sought in the words.
"""

import re
from pathlib import Path
from zlib import crc32

import pytest
import yaml

from tests.teaching.other_components import NUMBER, forced_in, moved_numbers, other_components
from tutor import games
from tutor.files.components import write_components
from tutor.files.figures import OURS
from tutor.files.reading import parse_scenario, read_exercise
from tutor.files.shipped import shipped_scenarios
from tutor.files.variations import variation_texts
from tutor.teaching import owner
from tutor.teaching.apply_components import fitted
from tutor.teaching.drills import make_drill
from tutor.teaching.fingerprint import words_of

COINCIDENCES = yaml.safe_load(Path(__file__).with_name("coincidences.yaml").read_text(encoding="utf-8"))
MONTHS = "January|February|March|April|May|June|July|August|September|October|November|December"
COUNTED = "steps?|units|turns|dice|divisions|regiments|battalions|brigades|RE|SP|ASP|air points?|Large|Small"
NO_FIGURES = re.compile(
    rf"""\b(?:turns?|scenario|restriction|rule|OOS|level|rolls?(?:\ of|\ an?)?|shows?(?:\ an?)?)\ \**\d+
       | \d+\**\ (?:{MONTHS}|{COUNTED})\b
       | [^\s(]+{re.escape(OURS)}""",
    re.VERBOSE | re.IGNORECASE,
)
"""Dates, dice and counts, and whatever is marked."""


def unmarked(scenario):
    """The numbers in its words that would be otherwise with the owner's components."""
    components = other_components(scenario.position.game)
    shown = fitted(scenario, components)
    text = " ".join(words_of(shown))
    for name in sorted(shown.position.units, key=len, reverse=True):
        text = re.sub(rf"(?<![\w/]){re.escape(name)}(?![\w/])", "#", text)
    plain = set(NUMBER.findall(NO_FIGURES.sub("#", text)))
    return plain and plain & moved_numbers(shown, forced_in(shown.position, components))


def faults(names):
    scenarios = {name: read_exercise(name) for name in names if name.count("/") > 1}
    found = {name: unmarked(scenario) - set(COINCIDENCES.get(name, "").split()) for name, scenario in scenarios.items()}
    return {name: sorted(numbers) for name, numbers in found.items() if numbers}


@pytest.mark.parametrize("game", games.NAMES)
def test_a_sample_of_the_scenarios_mark_each_figure_of_ours(game):
    assert faults(name for name in shipped_scenarios(game) if crc32(name.encode()) % 16 == 0) == {}


@pytest.mark.thorough
@pytest.mark.parametrize("game", [*games.NAMES, "compared"])
def test_every_scenario_marks_each_figure_of_ours(game):
    """Write what it finds as a figure. A number that is only equal to one goes in coincidences.yaml."""
    assert faults(name for name in shipped_scenarios() if name.startswith(f"{game}/")) == {}


@pytest.mark.thorough
@pytest.mark.parametrize("game", games.NAMES)
def test_every_variation_marks_each_figure_of_ours(game):
    assert faults(variation_texts(game)) == {}


HILLS = """
game: inchon
map: {terrain: {hill: [0203, 0204, 0205]}}
units: [{id: A, side: UN, hex: 0202, ma: 10}]
script:
  - say: That costs COST MP.
    question: {ask: move, unit: A, path: [0203, 0204, 0205]}
"""


@pytest.mark.parametrize(("cost", "found"), [("6", {"6"}), ("<from terrain=6>", set()), ("<from ma=6>", {"6"})])
def test_a_total_that_is_plain_or_names_the_wrong_source_is_found(cost, found):
    assert unmarked(parse_scenario(HILLS.replace("COST", cost))) == found


def test_a_total_in_the_prompt_of_a_bare_position_keeps_our_chart():
    scenario = parse_scenario(HILLS.partition("script")[0] + "prompt: The hills cost <from terrain=6>.")
    assert fitted(scenario, other_components(scenario.position.game)).prompt == "The hills cost 6 [ours]."


def test_a_drill_that_keeps_our_charts_marks_the_figures_that_it_takes_from_them():
    """Our Blizzard takes 16 hexes off a UN train's run. The counter's name and its hex are no figures."""
    owner.adopt({"yalu": write_components(other_components(games.game_named("yalu")))})
    try:
        drills = [make_drill("yalu", "weather", seed) for seed in (1, 2, 3)]
    finally:
        owner.adopt({})
    (prompt,) = (drill.prompt for drill in drills if drill.position.remark and "Blizzard" in drill.prompt)
    assert "takes 16 [ours] hexes" in prompt and prompt.count(OURS) == 1

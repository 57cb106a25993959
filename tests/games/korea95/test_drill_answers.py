"""What Korea '95's drills ask is what they mark, and they suspect only what the learner had to work out."""

from itertools import combinations

import pytest

from tutor.games import coursework_for
from tutor.teaching.drills import make_drill


def drills(topic, name, count=12):
    maker = next(m for m in coursework_for("korea95").topics[topic].makers if m.make.__name__ == name)
    return [make_drill("korea95", topic, seed, 1 + seed % 3, maker=maker) for seed in range(count)]


@pytest.mark.parametrize("role", ["attacker", "defender"])
def test_a_loss_is_the_cheapest_set_of_whole_units(role):
    for drill in drills("results", f"{role}s_loss"):
        asked, position = drill.question.arguments, drill.position
        defenders = [unit for unit in position.at(asked["target"]) if not unit.defended]
        values = [unit.cf for unit in (position.named(asked["attackers"]) if role == "attacker" else defenders)]
        totals = {sum(lost) for size in range(len(values) + 1) for lost in combinations(values, size)}
        owed = drill.question.answer(position)[role]
        assert drill.solution == min(total for total in totals if total >= owed)


def test_given_odds_and_a_modifier_leave_only_the_table_to_misread():
    suspected = {mistake.name for drill in drills("odds", "the_result") for mistake in drill.mistakes}
    assert suspected == {"one-odds-line", "modifiers-run-backwards"}

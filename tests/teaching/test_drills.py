from collections import Counter

import pytest

from tutor.files.faults import BadInput
from tutor.files.reading import parse_scenario
from tutor.files.writing import write_scenario
from tutor.games import NAMES, coursework_for
from tutor.teaching.diagnosis import misread
from tutor.teaching.drills import make_drill

TOPICS = [(game, topic) for game in NAMES for topic in coursework_for(game).topics]


def check(game, drill):
    """Against the full answers, on the position as read back from its file."""
    scenario = parse_scenario(write_scenario(drill.scenario))
    position, (question,) = scenario.position, scenario.questions
    assert scenario == drill.scenario
    assert not question.unmet(question.answer(position))
    assert drill.mistakes
    for name, answer in drill.mistakes:
        misreading = coursework_for(game).misreadings[name]
        assert question.answer(misread(position, misreading))[drill.key] == answer != drill.solution
    assert scenario.exercise.rules
    assert scenario.exercise.hints
    assert len(position.board.terrain) <= 80
    assert not isinstance(drill.solution, list) or len(drill.solution) <= 20


@pytest.mark.parametrize(("game", "topic"), TOPICS)
@pytest.mark.thorough
def test_drills_read_back_with_their_answers_and_mistakes(game, topic):
    drills = [make_drill(game, topic, seed, seed % 3 + 1) for seed in range(12)]
    for drill in drills:
        check(game, drill)
    assert len({write_scenario(drill.scenario) for drill in drills}) == len(drills)
    assert make_drill(game, topic, 4, 2) == drills[4]


@pytest.mark.parametrize(("game", "topic"), TOPICS)
@pytest.mark.thorough
def test_each_misreading_can_be_aimed_at_on_each_level(game, topic):
    for name, misreading in coursework_for(game).misreadings.items():
        for level in (1, 2, 3) if topic in misreading.topics else ():
            assert name in dict(make_drill(game, topic, len(name), level, [name]).mistakes)


def test_yes_is_about_as_common_as_no():
    topics = ("sequence", "stacking", "retreats", "artillery", "air")
    answers = (make_drill("inchon", topic, seed, 1).solution for topic in topics for seed in range(50))
    counts = Counter(answer for answer in answers if isinstance(answer, bool))
    assert 0.38 < counts[True] / counts.total() < 0.62


def test_higher_levels_have_more_counters():
    counters = [sum(len(make_drill("inchon", "zones", s, level).position.units) for s in range(12)) for level in (1, 3)]
    assert counters[0] < counters[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("inchn", "zones", 1), "no game called 'inchn'"),
        (("inchon", "zone", 1), "no drill topic called 'zone'"),
        (("inchon", "zones", 1, 4), "no level 4"),
        (("inchon", "zones", 1, 1, ["nonsense"]), "no misreading called 'nonsense'"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(arguments, cause):
    with pytest.raises(BadInput, match=cause):
        make_drill(*arguments)

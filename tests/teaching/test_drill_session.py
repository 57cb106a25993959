import json
from pathlib import Path

import pytest

from tests.soak.learners import figures
from tutor.files.faults import BadInput
from tutor.teaching.drill_session import TO_CLEAR, DrillSession

SAVED = Path(__file__).parent.parent / "formats" / "drill-session-1.json"


def as_one_who_holds(session, name):
    return session.submit(dict(session.drill.mistakes).get(name, session.drill.solution))


def until_named(session, name):
    told = []
    while not session.named and len(told) < 12:
        told.append(as_one_who_holds(session, name))
        session.next()
    return told


@pytest.mark.parametrize(("topic", "name"), [("zones", "zone-crosses-han"), ("odds", "proficiency-sign")])
def test_a_misreading_is_named_on_repeated_evidence_then_practised_and_cleared(topic, name):
    session = DrillSession("inchon", topic, seed=3)
    told = until_named(session, name)
    assert sum(not feedback.right for feedback in told) >= 2
    assert told[-1].named.name == name
    assert told[-1].named.correction in told[-1].message
    assert as_one_who_holds(session, name).again
    for left in range(TO_CLEAR, 0, -1):
        assert name in dict(session.next().mistakes)
        assert session.still_to_clear(session.named[0]) == left
        feedback = session.submit(session.drill.solution)
    assert [misreading.name for misreading in feedback.cleared] == [name]
    assert (session.named, session.cleared) == ((), feedback.cleared)


def test_one_wrong_answer_names_nothing_however_often_it_is_sent():
    session = DrillSession("inchon", "zones", seed=1)
    for _ in range(5):
        feedback = session.submit(session.drill.mistakes[0].answer)
        assert feedback.suspects
        assert not feedback.named


def test_an_answer_that_nothing_explains_gets_the_reasons_and_no_claim():
    feedback = DrillSession("inchon", "odds", seed=1).submit(99)
    assert (feedback.right, feedback.suspects, feedback.message) == (False, (), "")
    assert feedback.answer.reasons


def test_when_several_fit_the_next_drill_tells_them_apart():
    seen = 0
    for seed in range(40):
        session = DrillSession("inchon", "zones", seed, level=3)
        feedback = session.submit(session.drill.mistakes[0].answer)
        if feedback.several:
            drill, seen = session.next(), seen + 1
            assert len({str(dict(drill.mistakes).get(suspect.names[0])) for suspect in feedback.suspects}) > 1
    assert seen >= 3


@pytest.mark.parametrize(("fixed", "expected"), [(None, [1, 1, 2, 2, 3, 3, 3]), (2, [2] * 7)])
def test_the_level_rises_with_success_unless_it_is_fixed(fixed, expected):
    session, levels = DrillSession("inchon", "stacking", level=fixed), []
    for _ in expected:
        levels.append(session.drill.level)
        session.submit(session.drill.solution)
        session.next()
    assert levels == expected


@pytest.mark.parametrize("weak", ["cap-before-shift", "10.5H"])
def test_a_review_starts_with_what_is_weak(weak):
    assert "cap-before-shift" in dict(DrillSession("inchon", seed=5, weak=[weak]).drill.mistakes)


def test_a_session_restored_at_any_point_goes_on_alike():
    steady, reloaded = (DrillSession("inchon", ["zones", "stacking"], seed=2) for _ in range(2))
    for _ in range(8):
        for act in (lambda session: as_one_who_holds(session, "zone-enters-town"), DrillSession.next):
            act(steady), act(reloaded)
            reloaded = DrillSession.restore(json.loads(json.dumps(reloaded.state())))
            assert (reloaded.drill, reloaded.state()) == (steady.drill, steady.state())


def test_the_first_format_opens_whole():
    saved = json.loads(SAVED.read_text())
    session = DrillSession.restore(saved)
    assert [misreading.name for misreading in session.named] == ["zone-crosses-han"]
    assert session.state() == saved


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "later format"),
        ({"record": {}}, "damaged"),
        ({"seed": "x"}, "damaged"),
        ({"game": 3}, "damaged"),
    ],
)
def test_a_bad_state_is_refused(change, cause):
    with pytest.raises(BadInput, match=cause):
        DrillSession.restore(json.loads(SAVED.read_text()) | change)


def test_simulated_learners_are_found_out_and_not_wrongly_accused():
    """A small sample, so the bounds are wider than those that the full run holds to."""
    counts, _, _ = figures(range(40))
    assert counts["found"] >= 32
    assert counts["accused"] <= 2

"""The agreement test catches a question that rules differently from play, and one that is left out."""

from dataclasses import replace

import pytest

from tests.conformance.entrants import entrant
from tests.games.korea95.table import table
from tutor.conformance import agreement, compare
from tutor.conformance.trials import Disagreement
from tutor.engine.question import Answer
from tutor.games.korea95.declaration import GAME

KOREA = entrant("korea95")
MOVE_ONLY = replace(
    KOREA.agreement,
    pairings={"move": KOREA.agreement.pairings["move"]},
    no_action={name: "Not tried." for name in GAME.questions if name not in ("move", "get-to", "reach", "allowance")},
)


@pytest.fixture(autouse=True)
def one_small_map(monkeypatch):
    position = table("North", "movement", "{id: a, side: North, hex: 4515}", "{id: b, side: North, hex: 4516}").position
    monkeypatch.setattr(agreement, "_lines", lambda *_: [agreement.Line("a small map", position, steps=3)] * 10)


def test_a_sound_question_is_compared_both_ways():
    tally = compare(replace(KOREA, agreement=MOVE_ONLY))
    assert tally["move", "legal", True] and tally["move", "legal", False] and tally["move", "cost", None]


@pytest.mark.parametrize(("key", "value"), [("legal", True), ("legal", False), ("cost", 1)])
def test_a_planted_ruling_is_caught(monkeypatch, key, value):
    sound = GAME.questions["move"]

    def planted(position, **arguments):
        return Answer({**sound.answer(position, **arguments).values, key: value}, ())

    monkeypatch.setitem(GAME.questions, "move", replace(sound, answer=planted))
    with pytest.raises(Disagreement, match=f"'move' with .* gives {key}: {value}, but play gives"):
        compare(replace(KOREA, agreement=MOVE_ONLY))


@pytest.mark.parametrize(
    ("no_action", "complaint"),
    [
        ({}, "'attack' was never compared with play"),
        ({**MOVE_ONLY.no_action, "move": "So I say."}, "'move' is under no_action, but it is compared"),
        ({**MOVE_ONLY.no_action, "fly": "So I say."}, "'fly' is under no_action, but it is no question"),
    ],
)
def test_every_question_is_paired_or_declared_and_not_both(no_action, complaint):
    with pytest.raises(AssertionError, match=complaint):
        compare(replace(KOREA, agreement=replace(MOVE_ONLY, no_action=no_action)))


def test_a_pairing_that_never_meets_a_refusal_is_not_enough():
    def legal_moves_only(trial):
        if trial.legal:
            MOVE_ONLY.pairings["move"](trial)

    with pytest.raises(AssertionError, match="'legal' of 'move' was never compared for an illegal pick"):
        compare(replace(KOREA, agreement=replace(MOVE_ONLY, pairings={"move": legal_moves_only})))

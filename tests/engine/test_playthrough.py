"""Stepping, undo and redo, on a toy game: stake 1 or 2, roll, and score the product."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from tests.engine.toy import toy
from tutor.engine.playthrough import Playthrough
from tutor.engine.procedure import NEXT, Choice, Note, Offer, Pick, Roll, rolled
from tutor.engine.ruling import Reason, fault, verdict

STAKE = Offer(
    verb="stake",
    label="Stake",
    most=2,
    check=lambda pick: verdict([Reason("1.1", "Staked.") if pick.number in (1, 2) else fault("1.2", "One or two.")]),
    candidates=lambda: (Pick("stake", number=n) for n in range(4)),
)


def bet(position):
    pick = yield Choice(position, "Blue", "Stake.", (STAKE,), "1.0")
    yield Note(position, (Reason("2.1", "The die is cast."),))
    roll = yield Roll(position, "Blue", "Roll.", "2.2", ("a",))
    position = position.but(state=position.state + pick.number * roll.number)
    yield Note(position, (Reason("2.3", "Scored."),), pause=True)
    return position.but(turn=position.turn + 1)


def game(turns=3, **keys):
    return Playthrough(toy(), lambda position: bet(position) if position.turn <= turns else None, **keys)


def stake(number):
    return Pick("stake", number=number)


TWO_BETS = [stake(2), rolled(3), NEXT, stake(1), rolled(5), NEXT]


def test_only_a_pausing_note_waits_and_every_note_is_logged():
    play = game()
    play.answer(stake(2))
    assert isinstance(play.pending, Roll)
    assert [reason.rule for entry in play.latest for reason in entry.reasons] == ["1.1", "2.1"]
    play.answer(rolled(3))
    assert (type(play.pending), play.position.state, play.position.turn) == (Note, 6, 1)
    play.read_on()
    assert (type(play.pending), play.position.turn) == (Choice, 2)


def test_the_options_are_the_legal_candidates():
    assert list(game().pending.options()) == [stake(1), stake(2)]


@pytest.mark.parametrize(
    ("before", "wrong"),
    [
        ([], stake(3)),
        ([], stake(-1)),
        ([], rolled(3)),
        ([], Pick("stake", ("ghost",), number=1)),
        ([], Pick("stake", ("a", "a"), number=1)),
        ([], Pick("stake", hexes=("0909",), number=1)),
        ([stake(1)], rolled(7)),
        ([stake(1)], stake(1)),
        ([stake(1)], Pick("roll", ("b",), number=1)),
        ([stake(1), rolled(1)], stake(1)),
    ],
)
def test_a_wrong_answer_is_explained_and_changes_nothing(before, wrong):
    play = game()
    play.follow(before)
    stop, log = play.pending, list(play.log)
    assert play.answer(wrong).faults
    assert (play.pending, play.log, play.picks) == (stop, log, before)


def test_following_passes_notes_and_halts_at_a_refusal():
    play = game()
    assert not play.follow([stake(2), rolled(3), stake(9), stake(1)]).value
    assert play.picks == [stake(2), rolled(3), NEXT]


def test_back_and_forward_retrace_every_stop_even_from_the_end_of_the_game():
    play, seen = game(2), []
    for pick in TWO_BETS:
        seen.append((play.position, play.pending, list(play.log)))
        play.answer(pick)
    assert play.pending is None
    for expected in reversed(seen):
        play.back()
        assert (play.position, play.pending, play.log) == expected
    assert not play.can_go_back
    while play.can_go_forward:
        play.forward()
    assert (play.position.state, play.picks) == (2 * 3 + 1 * 5, TWO_BETS)


def test_the_same_answer_keeps_the_future_and_another_drops_it():
    play = game()
    play.follow(TWO_BETS)
    play.restart()
    assert (play.position, play.log) == (toy(), [])
    play.answer(stake(2))
    assert play.can_go_forward
    play.answer(rolled(4))
    assert (play.can_go_forward, play.position.state) == (False, 8)


def test_going_back_replays_one_action_however_long_the_game():
    begun = []
    play = Playthrough(toy(), lambda position: begun.append(position.turn) or bet(position))
    play.follow(TWO_BETS * 10)
    begun.clear()
    play.back()
    assert begun == [20]


def test_a_finished_game_takes_no_answer_and_a_choice_takes_no_roll():
    play = game(finished=lambda position: position.state > 0)
    with pytest.raises(ValueError, match="No roll"):
        play.roll()
    play.follow(TWO_BETS[:3])
    with pytest.raises(ValueError, match="over"):
        play.answer(stake(1))


def test_a_seed_fixes_the_dice():
    def dice(seed):
        play = game(20, seed=seed)
        for _ in range(20):
            play.follow([stake(1)])
            play.roll()
        return play.picks

    assert dice(1) == dice(1) != dice(2)


def test_a_throw_follows_its_probabilities():
    roll, random = Roll(toy(), "Blue", "", "2.2", outcomes={1: Fraction(1, 10), 2: Fraction(9, 10)}), Random(0)
    assert 60 < Counter(roll.throw(random).number for _ in range(1000))[1] < 140


def test_forgetting_may_keep_the_last_answers():
    def count(position):
        return position.but(state=(yield Roll(position, "Blue", "", "1")).number)

    play = Playthrough(toy(), count)
    play.follow(rolled(number) for number in (1, 2, 3, 4))
    play.forget(keep=2)
    play.restart()
    assert (play.position.state, play.can_go_back, play.undone) == (2, False, [rolled(3), rolled(4)])

"""Every scenario plays a random turn, and a careless click or question is answered, never a crash."""

from inspect import signature
from random import Random

import pytest

from tests.conformance.games.forgotten_war import invariants
from tutor.conformance import start_of
from tutor.engine.playthrough import Playthrough
from tutor.engine.procedure import Choice, Pick
from tutor.games.forgotten_war.questions.series.combat import COMBAT_QUESTIONS
from tutor.games.forgotten_war.questions.series.counters import COUNTER_QUESTIONS
from tutor.games.forgotten_war.questions.series.movement import MOVEMENT_QUESTIONS
from tutor.games.forgotten_war.questions.series.supply import SUPPLY_QUESTIONS
from tutor.games.forgotten_war.questions.series.transport import TRANSPORT_QUESTIONS
from tutor.teaching.opponent.matches import seated, step


def random_turn(number, seed=0):
    """Gives the playthrough at each stop."""
    start = start_of(f"forgotten-war/5.{number}")
    run, players = Playthrough(start, seed=seed), seated(start, ("random", "random"), seed)
    while run.pending and run.position.turn == start.turn:
        before = run.bookmark.start
        yield run
        step(run, players)
        series = (r for entry in run.log for r in entry.reasons if r.rule.startswith("OCS"))
        assert all(reason.caveat == "digest" for reason in series)
        run.forget()
        assert not list(invariants(before, run.bookmark.start))


@pytest.mark.parametrize("number", range(1, 14))
def test_a_scenario_plays_a_random_turn(number):
    *_, run = random_turn(number)
    assert run.position.phase == "weather"


def anything(position, random, likely=()):
    """One to three counters of any kind, and a hex near the first."""
    first = position.units[random.choice(likely if likely and random.random() < 0.6 else list(position.units))]
    others = [unit.id for unit in position.at(first.hex)] + random.sample(list(position.units), 1)
    units = tuple(dict.fromkeys([first.id, *random.choices(others, k=random.choice([0, 0, 1, 2]))]))
    return units, random.choice([first.hex, *position.board.neighbours[first.hex], position.units[others[-1]].hex])


@pytest.mark.parametrize("number", [3, 5])
def test_any_pick_is_judged_and_a_refusal_has_its_reason(number, seed=0):
    random = Random(seed)
    for run in random_turn(number, seed):
        for offer in run.pending.offers if isinstance(run.pending, Choice) else ():
            units, hex_ = anything(run.position, random, [u for u in offer.units if u in run.position.units])
            units = units[:1] if offer.group == "one" else units
            pick = Pick(offer.verb, units, () if offer.shape == "none" else (hex_,), random.choice([0, 0, 1, 9]))
            ruling = run.pending.check(pick)
            assert ruling.value or ruling.faults
            assert all(reason.caveat == "digest" for reason in ruling.reasons if reason.rule.startswith("OCS"))
            offer.guide(pick), offer.preview(pick), offer.route and offer.route(pick, hex_)


@pytest.mark.parametrize("number", [3, 5])
def test_any_question_is_answered_with_reasons(number, seed=0):
    position, random = start_of(f"forgotten-war/5.{number}"), Random(seed)
    for kind in [
        *(MOVEMENT_QUESTIONS | SUPPLY_QUESTIONS | TRANSPORT_QUESTIONS | COUNTER_QUESTIONS | COMBAT_QUESTIONS).values()
    ] * 15:
        units, hex_ = anything(position, random)
        given = dict.fromkeys(("units", "attackers", "repls"), units) | dict.fromkeys(("hex", "to", "target"), hex_)
        given |= {
            "unit": units[0],
            "name": units[0],
            "path": (hex_,),
            "targets": (hex_,),
            "side": "UN",
            "mode": "strat",
            "roll": 4,
            "facility": "port",
        }
        answer = kind.answer(position, **{k: v for k, v in given.items() if k in signature(kind.answer).parameters})
        assert answer.reasons
        assert all(reason.caveat == "digest" for reason in answer.reasons if reason.rule.startswith("OCS"))
        assert set(answer.values) <= set(kind.keys)

"""No Classic ruling cites a number that Classic lacks, whether what is tried is legal or not."""

from inspect import signature
from random import Random

import pytest

from tests.games.yalu.melee import melee
from tutor.conformance.picks import near_misses, suggested
from tutor.conformance.trials import step_at_random
from tutor.engine.playthrough import Playthrough
from tutor.engine.procedure import Choice, Pick
from tutor.files.declared import readings_of
from tutor.files.rule_index import rule_index
from tutor.games import coursework_for
from tutor.games.yalu_classic.declaration import GAME
from tutor.games.yalu_classic.model.numbering import number

# The rulebook's rules 3 to 32, and the lettered paragraphs of each.
LETTERS = {
    3: "AB",
    7: "AB",
    14: "ABC",
    22: "ABCDE",
    23: "ABC",
    25: "ABCD",
    26: "ABC",
    27: "ABCDE",
    28: "ABCDEFGH",
    29: "ABC",
}
CLASSIC = {f"{rule}{letter}" for rule in range(3, 33) for letter in ("", *LETTERS.get(rule, ""))}
DELUXE_ONLY = (
    "5.2.3 6.1.1.3 6.2.2.1.a 6.2.2.5 8.1.3 8.2.4 8.2.5 9.3.5.2 9.3.5.3 9.3.5.4 9.3.6.2 10.5.5 10.5.6 10.9.3 10.9.4 "
    "11.2.3 11.2.4 11.4.2 11.4.3 11.5.1 11.5.3 12.1.4 12.1.10 13.4 13.7.2 15.1 15.4.2 15.5.2 16.3 17.2 18.1 18.3 21.5"
)


def refusals_and_previews(stop, random):
    for offer in stop.offers:
        if pick := suggested(stop, offer, random):
            anyone = Pick(pick.verb, (random.choice(list(stop.position.units)),), pick.hexes, pick.number)
            for tried in (pick, anyone, *near_misses(stop, offer, pick, random)):
                if not stop.misfits(tried):
                    yield from stop.check(tried).reasons
            if stop.check(pick).value and (sheet := offer.preview(pick)):
                yield from sheet.reasons


def answers(position, random):
    for kind in GAME.questions.values():
        unit = random.choice(list(position.units.values()))
        hex_ = random.choice(position.board.neighbours[unit.hex])
        arguments = {"unit": unit.id, "hex": hex_, "side": unit.side, "path": (hex_,), "target": hex_}
        arguments |= {"attackers": (unit.id,), "targets": (hex_,), "air": random.choice([0, 1, 9])}
        arguments |= {"support": tuple(random.sample(list(position.units), random.choice([0, 1])))}
        arguments |= {"kind": random.choice([None, "unsupplied", "human-wave", "defensive-fire", "bug-out"])}
        arguments |= {"artillery": random.choice([0, 0, 2])}
        wanted = signature(kind.answer).parameters
        answer = kind.answer(position, **{key: value for key, value in arguments.items() if key in wanted})
        yield from answer.reasons
        yield from answer.sheet.reasons if answer.sheet else ()


@pytest.mark.parametrize("seed", range(12))
def test_every_ruling_in_a_random_melee_cites_a_classic_paragraph(seed):
    random = Random(seed)
    position = melee(random, GAME.name)
    for reading in readings_of(GAME).values():
        if seed % 2 and random.random() < 0.5:
            position = position.under(reading.overlay)
    run, reasons = Playthrough(position, seed=seed), []
    for _ in range(80):
        if isinstance(run.pending, Choice):
            assert run.pending.rule in CLASSIC, run.pending.prompt
            reasons += refusals_and_previews(run.pending, random)
            reasons += answers(run.position, random)
        step_at_random(run, random)
    reasons += (reason for entry in run.log for reason in entry.reasons)
    assert len({reason.rule for reason in reasons}) > 15
    assert not {(reason.rule, reason.text) for reason in reasons if reason.rule not in CLASSIC}


def test_a_deluxe_clause_has_a_classic_paragraph_or_is_left_unnumbered():
    numbers = {number(rule.rule, side) for rule in rule_index("yalu") for side in GAME.sides}
    assert {each for each in numbers if "." not in each} <= CLASSIC
    assert [clause for clause in DELUXE_ONLY.split() if number(clause, "UN") != clause] == []


def test_misreadings_and_readings_cite_classic_paragraphs():
    cited = [*coursework_for(GAME.name).misreadings.values(), *readings_of(GAME).values()]
    assert {each.rule for each in cited} <= CLASSIC

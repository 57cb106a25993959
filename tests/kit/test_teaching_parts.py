"""Standard questions, map layers, fixes and umpired turns, on a made-up game."""

from fractions import Fraction
from random import Random
from types import SimpleNamespace

from tests.engine.toy import toy
from tutor.engine.coursework import Brief, Misreading
from tutor.engine.dice import TWO_DICE, chances_of
from tutor.engine.game import Outcome
from tutor.engine.look import Marks
from tutor.engine.question import Question
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.sketches import tinted
from tutor.kit import layers, questions
from tutor.kit.fixes import first_refused, fixes_by_question
from tutor.kit.menu import told
from tutor.kit.umpire import UmpiredTurn, played_out

TOO_FAR = fault("1", "Too far.")


@part
def allowance(position, unit):
    return 2 if unit.id == "a" else 1


def judge_move(position, unit, path):
    legal = len(path) <= allowance(position, unit)
    return Ruling(SimpleNamespace(legal=legal, cost=len(path)), () if legal else (TOO_FAR,))


def way(position, unit, to):
    return position.board.line(unit.hex, to)


def trace(position, unit):
    return Ruling(unit.hex == "0101", (Reason("2", "Supply is in 0101.", (unit.hex,)),))


def tracers(position, side):
    return position.of(side)


def line_marks(traced):
    return tinted(traced.reasons[0].hexes, "lit")


QUESTIONS = {
    **questions.move_questions(judge_move, way),
    **questions.supply_questions(trace, tracers, line_marks, if_nobody=lambda side: Reason("2", f"No {side}.")),
    "stack": questions.stack_question(lambda p, h: Ruling(len(p.at(h)) < 2), "size", lambda p, units: len(units)),
    "zoc": questions.zone_question(lambda p, side: Ruling(frozenset(["0102"]))),
    "victory": questions.victory_question(lambda p: Ruling(Outcome("Blue", "narrow", 3))),
}
START = toy().but(game=SimpleNamespace(questions=QUESTIONS, sides_by_colour=("Blue", "Red")))
APART = START.updating("b", hex="0303")


def ask(position, name, **arguments):
    found = Question(name, arguments).answer(position)
    assert found.values.keys() == QUESTIONS[name].keys.keys()
    return found


def test_standard_questions_give_the_games_own_rulings():
    assert ask(START, "get-to", unit="a", hex="0103").values == {"legal": True, "cost": 2}
    assert ask(START, "move", unit="b", path=("0102", "0103")).reasons == (TOO_FAR,)
    assert ask(START, "stack", hex="0101").values == {"legal": False, "size": 2}
    assert ask(START, "victory").values == {"level": "narrow", "points": 3, "winner": "Blue"}
    assert [ask(START, "zoc", side=side).marks.tints[0][1] for side in ("Blue", "Red")] == ["zone-1", "zone-2"]


def test_supply_questions_and_their_shortcuts_agree():
    shortcuts = questions.supply_shortcuts(lambda p, unit: trace(p, unit).value, tracers)
    assert ask(APART, "supply", unit="b")["supplied"] is shortcuts["supply", "supplied"](APART, unit="b") is False
    assert (
        ask(APART, "cut-off", side="Blue").values["hexes"] == shortcuts["cut-off", "hexes"](APART, "Blue") == {"0303"}
    )
    assert len(ask(START, "cut-off", side="Blue").reasons) == 1
    assert ask(START, "cut-off", side="Red").reasons == (Reason("2", "No Red."),)


def test_the_rim_of_a_reach_gives_one_remark_for_each_rule():
    assert questions.rim(START, START.units["a"], ["0102", "0201"]) == ["0103", "0202", "0203", "0301"]
    refusals = [Ruling(False, (TOO_FAR,)), Ruling(False, (fault("1", "Further still."),))]
    assert questions.limits(refusals) == {"1": Reason("1", "Too far.")}


def test_the_supply_layer_draws_picked_units_and_tags_those_cut_off():
    found = layers.supply_layers(
        ["Blue"],
        sources=lambda p, side: layers.source_marks(["0101", "0102"], ["0101"]),
        tracers=tracers,
        supplied=lambda p, unit: trace(p, unit).value,
        trace=trace,
        line_marks=line_marks,
    )
    assert {name: layer.title for name, layer in found.items()} == {"blue-supply": "Blue supply"}
    marks = found["blue-supply"].marks(APART, ("b",))
    assert marks.tints == (("0101", "source"), ("0102", "road-source"), ("0303", "lit"))
    assert marks.tags == {"b": "no line"}
    assert found["blue-supply"].marks(APART, ()).tags == {"a": "line open", "b": "no line"}


def test_fixes_are_proposed_only_for_what_does_not_work():
    propose = fixes_by_question(
        {
            "move": lambda trouble, **_: trouble.stopping_short("Stop in {}."),
            "supply": lambda trouble, unit: [trouble.moving("Go home.", APART.units[unit], ("0202", "0101"), "move")],
        }
    )
    refused = first_refused(START, "move", "ab", path=("0102", "0103"))
    (short,) = propose(START, refused)
    assert (short.text, short.question) == (
        "Stop in 0102.",
        Question("move", {"unit": "b", "path": ("0102",)}, {"legal": True}),
    )
    (home,) = propose(APART, Question("supply", {"unit": "b"}))
    assert (home.position, home.question.expect, home.size) == (START, {"supplied": True}, 2)
    assert not list(propose(START, Question("move", {"unit": "a", "path": ("0102", "0103")})))
    assert not list(propose(START, Question("stack", {"hex": "0101"})))


class Dash(UmpiredTurn):
    def set_out(self, brief):
        return brief.blank

    def play(self):
        paths = [("0102",), ("0102", "0103"), ("0102", "0103", "0203")]
        path = self.telling(lambda p: [path for path in paths if judge_move(p, p.units["b"], path).value.legal])
        claim = self.claim("move", "legal cost", unit="b", path=path)
        caption = "Wrong." if self.is_false(claim) else "Right."
        yield self.step(played_out(told(self.position.updating("b", hex=path[-1]), TOO_FAR)), caption, Marks(), claim)


def test_an_umpired_turn_shows_its_misreading_or_is_given_up():
    def turn(*allowances):
        aim = [Misreading("m", "", "1", (), "", "", allowance.amended(lambda *_, n=n: n)) for n in allowances]
        return [(play.caption, play.after.units["b"].hex) for play in Dash.play_turn(Brief(START, Random(0), 1, aim))]

    assert turn() == [("Right.", "0102")]
    assert turn(2) == [("Wrong.", "0103")]
    assert turn(0) == []


def test_chances_add_up_over_rolls_with_one_result():
    assert chances_of(lambda roll: roll >= 10, TWO_DICE) == {False: Fraction(5, 6), True: Fraction(1, 6)}

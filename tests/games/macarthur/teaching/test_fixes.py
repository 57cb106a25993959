"""What would mend a refused pick, and which misreading would have allowed it."""

from tests.games.macarthur.table import blue, pick, red, table
from tutor.engine.question import Question
from tutor.teaching.diagnosis import diagnose_pick
from tutor.teaching.fixes import fixes, fixes_for_pick


def texts(found):
    return {fix.kind: fix.text for fix in found}


def test_a_move_that_costs_too_much():
    position = table(blue("a b", "A"), roads="A B C D, A E D", points=4)
    assert texts(fixes_for_pick(position, pick("move", "a b", "B, C, D"))) == {
        "route": "Go by way of E, for 4 points.",
        "short": "Go no further than C.",
        "fewer": "Send only 1 Small unit that way.",
        "points": "Wait for a turn with 2 points more.",
    }
    assert [s.names for s in diagnose_pick(position, pick("move", "a b", "B, C, D"))] == [("stack-pays-once",)]
    assert not fixes_for_pick(position, pick("move", "a b", "B"))


def test_a_retreat_into_the_attackers():
    position, refused = table(blue("a", "B"), red("X", "A", attacking="B")), pick("retreat", "a", "A")
    assert texts(fixes_for_pick(position, refused)) == {"road": "Retreat to C instead."}
    assert [s.names for s in diagnose_pick(position, refused)] == [("retreat-past-attackers",)]


def test_an_attack_with_no_die_and_a_cut_line():
    position = table(blue("a", "A"), red("x", "B"), blue("c", "C"), campaign="korea", places={"north": ["A"]})
    assert texts(fixes(position, Question("attack", {"attackers": ("a",), "targets": ("B",)}))) == {
        "more": "Add c, from C."
    }
    assert texts(fixes(position, Question("supply", {"unit": "x"}))) == {"clear": "Drive Blue out of A."}

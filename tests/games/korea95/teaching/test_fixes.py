"""What would mend a refused pick, and which misreading would have allowed it."""

from tests.games.korea95.table import north, pick, south, table
from tutor.files.reading import parse_question
from tutor.teaching.diagnosis import diagnose_pick
from tutor.teaching.fixes import fixes, fixes_for_pick


def position_of(side, phase, *units, **more):
    return table(side, phase, *units, **more).position


def texts(found):
    return {fix.kind: fix.text for fix in found}


def mended(position, question):
    return texts(fixes(position, parse_question(question, position)))


def test_a_corps_that_its_armor_keeps_out_of_the_mountains():
    box = north("a", 5020, corps="k"), north("t", 5020, type="armor", size="brigade", ma=16, corps="k")
    position = position_of("North", "movement", north("k", 5020, type="corps", ma=12), *box)
    refused = pick("move k,a,t@5021 5022")
    assert texts(fixes_for_pick(position, refused)) == {"short": "Stop in 5021.", "leave": "Leave t out of the corps."}
    assert [s.names for s in diagnose_pick(position, refused)] == [("corps-takes-armor-anywhere",)]
    assert not fixes_for_pick(position, pick("move k@5021"))


def test_a_move_through_militia_can_go_round():
    position, refused = position_of("North", "movement", north("a", 4619)), pick("move a@4620 4621")
    assert set(texts(fixes_for_pick(position, refused))) == {"route"}
    assert [s.names for s in diagnose_pick(position, refused)] == [("empty-town-is-open",)]


def test_a_crowded_corps_hex():
    position = position_of("North", "combat", north("k", 5219, type="corps", cf=9), north("a", 5219, cf=5))
    assert mended(position, "{ask: stack, hex: 5219}") == {
        "join": "Put a in the box of k.",
        "out": "Move a out of 5219.",
    }


def test_a_cut_road():
    position = position_of("South", "combat", south("x", 4819), north("a", 4817))
    found = mended(position, "{ask: supply, unit: x}")
    assert found.keys() == {"move", "clear", "air-supply"}
    assert found["clear"] == "Drive a out of 4817."


def test_an_attack_is_brought_to_the_next_column():
    """7 against 4 is 1:1, and one more makes 2:1."""
    armies = south("x", 4817, cf=7), south("y", 4816, type="artillery", cf=3), north("a", 4818, type="commando", cf=4)
    position = position_of("South", "combat", *armies, keys="air-points: 3")
    assert mended(position, "{ask: attack, attackers: x, targets: 4818}") == {
        "air": "Add 1 air point, for 2:1.",
        "support": "Support it with y, for 2:1.",
    }
    assert texts(fixes_for_pick(position, pick("attack x,y@4818"))) == {"without": "Attack without y."}


def test_a_retreat_and_an_advance_that_go_the_wrong_way():
    position = position_of("North", "combat", south("x", 4817), north("a", 4818), north("b", 4819))
    assert mended(position, "{ask: retreat, unit: x, path: [4917], attackers: a}")["way"].startswith("Retreat 4817 → 4")
    assert mended(position, "{ask: advance, unit: b, path: [4817], attackers: a, target: 4817, result: D2}") == {
        "way": "Advance 4819 → 4818 → 4817 instead."
    }

"""Section 9.4, played."""

import pytest

from tests.games.yalu.table import ask, faults, line, phase, red, table, un


def totals(play):
    return [each.total for each in play.pending.sheet.sums]


RUN = {"corners": ("0101", "1414"), "air": 0}


def test_who_may_bug_out():
    units = (
        un("a", "0404"),
        un("rok", "0404", "ROK"),
        un("bn", "0405", size="battalion"),
        un("safe", "0808"),
        un("n", "0503", neutralized=True),
    )
    position = table(*units, red("x", "0504"), red("y", "0305"), **RUN)
    assert [ask(position, "bug-out", unit=id_)["legal"] for id_ in ("a", "rok", "bn", "safe", "n")] == [True] + [
        False
    ] * 4
    assert faults(ask(position.but(turn=1), "bug-out", unit="a")) == {"19.2"}
    assert faults(ask(position.with_state(ridgway="in-command"), "bug-out", unit="a")) == {"18.3"}


def corridor(*units, **keys):
    """One way south, down column 02, with islands in column 01 for the Communists to fire from."""
    sea = ["0301-0414", *(h for h in line(1, 14) if h not in ("0104", "0105"))]
    return phase("bug-out", red("x", "0201"), *units, corners=("0101", "0414"), terrain={"sea": sea}, air=0, **keys)


def test_a_bug_out_goes_the_whole_way_and_ends_neutralized_and_the_enemy_follows():
    play = corridor(un("a", "0202"), un("b", "0202"))
    assert play.refuses("bug-out", "a", "0203 0204") == {"9.4.2"}
    assert play.refuses("bug-out", "a", " ".join(line(3, 9, "02"))) == {"9.4.1"}
    play.do("bug-out", "a", " ".join(line(3, 8, "02")))
    assert play.refuses("bug-out", "b", "0203") == {"9.4.2"}
    play.do("bug-out", "b", " ".join(line(3, 8, "02"))).do("advance", "x")
    assert (play.where, play["a"].neutralized) == ({"x": "0202", "a": "0208", "b": "0208"}, True)


@pytest.mark.parametrize(("result", "end", "asp"), [("none", "0208", 0), ("NR", "0204", 0), ("D", None, 2)])
def test_fire_on_a_bug_out_is_doubled_free_and_once_for_each_unit(result, end, asp):
    play = corridor(un("a", "0202"), red("f", "0104"), red("n", "0104", neutralized=True), result=result, asp=0)
    play.do("bug-out", "a", " ".join(line(3, 8, "02"))).do("done")
    assert play.refuses("fire", "n", "0204") == {"14.2"}
    assert totals(play.do("fire", "f", "0204"))[:2] == ["8", "4"]
    play.throw(7)
    assert (play.where.get("a"), play.position.state.asp) == (end, asp)
    assert end is None or play["a"].neutralized


def test_a_unit_that_fired_at_a_bug_out_has_no_second_shot():
    play = corridor(un("a", "0202"), red("f", "0104"), red("g", "0105"), result="none")
    play.do("bug-out", "a", " ".join(line(3, 8, "02"))).do("fire", "f", "0203").throw(7)
    assert play.refuses("fire", "f", "0204") == {"9.4.4"}

"""The other readings change what they say they do, in both editions."""

from tests.games.yalu.table import ask, red, table, un
from tutor.engine.question import Question
from tutor.files.declared import readings_of
from tutor.teaching.diagnosis import diagnose


def read(position, name):
    return position.under(readings_of(position.game)[name].overlay)


def test_dropping_every_fraction_is_no_mistake_under_that_reading():
    position = table(red("a", "0101", 6), un("x", "0102"))
    question = Question("attack", {"attackers": ("a",), "targets": ("0102",)})
    assert [s.names for s in diagnose(position, question, "column", "1:1")] == [("forgets-three-to-two",)]
    assert question.answer(read(position, "no-three-to-two"))["column"] == "1:1"


def test_the_other_deluxe_readings():
    position = table(red("a", "0101"), un("x", "0102"), places={"pyongyang": ["0101"]})
    fire = {"attackers": "x", "targets": "0101", "kind": "defensive-fire", "against": "unsupplied"}
    assert [ask(p, "attack", **fire)["defence"] for p in (position, read(position, "unsupplied-targets-in-full"))] == [
        2,
        4,
    ]
    levies = (ask(p, "conscripts") for p in (position, read(position, "two-conscripts")))
    assert [(each["drafted"], each["limit"]) for each in levies] == [(1, 5), (2, 6)]


def test_the_other_classic_readings():
    units = red("a", "0102"), un("x", "0202"), un("y", "0204")
    ours = table(*units, game="yalu-classic", side="UN", phase="assault", places={"pyongyang": ["0102"]})
    theirs = read(ours, "retreats-end-clear")
    assert [ask(p, "retreat", unit="a", path="0103 0104")["legal"] for p in (ours, theirs)] == [True, False]
    assert ask(theirs.without(["y"]), "retreat", unit="a", path="0103 0104")["legal"]
    assert [ask(p, "conscripts")["fielded"] for p in (ours, read(ours, "two-conscripts-a-turn"))] == [6, 2]


def test_the_other_readings():
    def answers(**keys):
        position = table(red("a", "0403", 6), un("x", "0404"), places={"pyongyang": "0403"}, **keys)
        fired_on = ask(position, "attack", attackers="x", targets="0403", kind="defensive-fire", against="unsupplied")
        column = ask(position, "attack", attackers="a", targets="0404")["column"]
        return column, fired_on["defence"], *ask(position, "conscripts").values.values()

    assert answers() == ("3:2", 3, 1, 1, 5)
    assert answers(readings=["no-three-to-two", "unsupplied-targets-in-full", "two-conscripts"]) == ("1:1", 6, 2, 6, 6)

"""What a counter's kind and condition allow, each under its own rule of the series."""

from fractions import Fraction

from tests.games.forgotten_war.table import red, table, un
from tutor.engine.question import Question
from tutor.games.forgotten_war.rules.series.refit import refit_free

SEA = {"sea": ["B01.01-B02.08"]}


def answer(position, kind, **arguments):
    found = Question(kind, arguments).answer(position)
    return found.values, {reason.rule for reason in found.reasons}


def test_an_exploit_marker_halves_the_mp_and_not_the_strength():
    values, rules = answer(table(un("A", "B03.03", strength=8, ma=3, marker="exploit")), "unit", unit="A")
    assert (values["allowance"], values["attack"]) == (Fraction(3, 2), 8)
    assert "OCS 5.9" in rules


def test_artillery_cannot_attack_and_defends_with_one():
    values, rules = answer(table(un("Guns", "B03.03", "artillery", strength=40, range=3)), "unit", unit="Guns")
    assert (values["attack"], values["defence"]) == (0, 1)
    assert "OCS 13.4b" in rules


def test_an_inactive_plane_flies_no_mission():
    plane = un("F-51", "B03.03", "aircraft", strength=10, range=100, active=False)
    position = table(plane, red("R", "B06.06"), markers={"air-base-1": ["B03.03"]})
    values, rules = answer(position, "barrage", units=("F-51",), target="B06.06")
    assert not values["legal"]
    assert "OCS 14.1a" in rules


def test_a_carrier_refits_all_its_planes_for_nothing_or_two_if_damaged():
    planes = [un(id_, "B01.03", "aircraft", nation="usn", aboard="CV", active=False) for id_ in "XYZ"]
    for hits, ready in ((0, 3), (1, 2)):
        ruling = refit_free(table(un("CV", "B01.03", "carrier", capacity=3, lost=hits), *planes, terrain=SEA))
        assert sum(plane.active for plane in ruling.value.named("XYZ")) == ready
        assert [reason.rule for reason in ruling.reasons] == ["OCS 18.2"]


def test_an_lst_cannot_become_a_port_where_there_is_one():
    position = table(un("LST", "B03.03", "lst"), terrain=SEA, places={"port-2t": ["B03.03"]}, phase="movement")
    values, rules = answer(position, "land", units=("LST",), as_port=True)
    assert not values["legal"]
    assert "OCS 18.4f" in rules

from dataclasses import replace

import pytest

from tests.games.inchon.table import Play, nkpa, pick, table, un
from tutor.games import advice_for
from tutor.teaching.opponent import player, warnings
from tutor.teaching.opponent.plan import Plan

SEOUL = {"capitol": ["0808"], "seoul": ["0808"], "inchon": ["0101"]}


def field(*units, places=SEOUL, **keys):
    return Play(table(*units, places=places, control={"UN": ["0101"]}, **keys), phases=1)


def played(run, kind="practice"):
    """Every decision of the phase."""
    computer, decisions = player(kind, "inchon", 0), []
    while run.pending and hasattr(run.pending, "offers"):
        decisions.append(computer.decide(run.pending))
        assert run.answer(decisions[-1].pick).value
        run.read_on()
    return decisions


def test_it_marches_on_its_objective_and_says_so():
    run = field(un("a", "0801", ma=3), phase="movement")
    assert played(run)[0].why == "a advances on the capitol."
    assert run.position.units["a"].hex == "0804"


@pytest.mark.parametrize("hex_", ["0803", "0808"])
def test_a_counter_with_no_strength_counts_itself_outnumbered(hex_):
    """Beside the enemy on the way to its objective, and on it. As a depot is, it is worth nothing in a fight."""
    position = table(un("a", "0801"), nkpa("x", "0804"), nkpa("y", "0807"), places=SEOUL, phase="movement")
    advice, unit = advice_for("inchon"), position.units["a"]

    def score(worth):
        plan = Plan(position, "UN", advice)
        plan.advice = replace(advice, worth=lambda _, other: worth if other is unit else 4)
        return plan.score(position, unit, hex_)

    assert score(0) == score(0.01)


def test_it_stops_at_the_end_of_its_supply_line():
    far = {"capitol": ["0130"], "seoul": ["0130"], "inchon": ["0101"]}
    run = field(un("a", "0108", ma=6), places=far, corners=("0101", "0130"), phase="movement")
    played(run)
    assert run.position.units["a"].hex == "0111"  # 6.2: ten hexes


def test_it_spreads_an_overstacked_hex_and_loses_nothing():
    run = field(*(un(name, "0101", ma=2) for name in "abcdefg"), phase="movement")
    played(run)
    assert len(run.position.units) == 7 and max(map(len, run.position.stacks.values())) == 3


def test_it_places_a_ferry_and_crosses_the_han():
    places = {"capitol": ["0106"], "seoul": ["0106"], "inchon": ["0101"]}
    run = field(
        un("a", "0102"), places=places, corners=("0101", "0108"), hexsides={"han": ["0103/0104"]}, phase="movement"
    )
    assert played(run)[0].pick == pick("ferry", hexes="0103 0104")
    assert run.position.units["a"].hex == "0106"


@pytest.mark.parametrize(("defence", "verb"), [(2, "attack"), (40, "done")])
def test_it_attacks_only_at_good_odds(defence, verb):
    run = field(un("a", "0303", cf=12), nkpa("x", "0304", cf=defence), phase="combat", **{"air-points": 0})
    assert played(run)[0].pick.verb == verb


def test_it_adds_support_that_helps_and_keeps_what_would_not():
    for attack, spends in ((4, True), (28, False)):
        run = field(un("a", "0303", cf=attack), nkpa("x", "0304", cf=4), phase="combat")
        assert bool(played(run)[1].pick.number) == spends


def test_as_the_defender_it_garrisons_the_capitol():
    run = field(nkpa("x", "0505"), un("a", "0101"), phase="movement", side="NKPA")
    assert played(run)[0].why == "x garrisons the capitol."


def test_it_does_not_see_mines_or_what_lies_under_a_stack():
    def plays(mine, hidden):
        units = un("a", "0303", cf=9), nkpa("top", "0505", cf=1), nkpa("under", "0505", cf=hidden)
        run = field(*units, phase="movement", options=["16.7", "16.8"], markers={"mines": [mine]})
        return player("practice", "inchon").decide(run.pending)

    assert plays("0404", 1) == plays("0108", 60)


def test_the_passive_player_only_ends_its_phases_and_the_random_one_ends_them_soon():
    units = [un(f"u{n}", f"0{n}0{n}", ma=99) for n in range(1, 8)]
    assert [decision.pick.verb for decision in played(field(*units, phase="movement"), "passive")] == ["done"]
    assert 1 < len(played(field(*units, phase="movement"), "random")) < 60


def rules_warned(run, *arguments):
    return [reason.rule for reason in warnings(run.pending, pick(*arguments))]


def test_the_coach_warns_of_overstacking_only_when_the_phase_is_ended():
    run = field(*(un(name, "0202") for name in "abcd"), phase="movement")
    assert (rules_warned(run, "done"), rules_warned(run, "move", "a", "0203")) == (["8.3B"], [])
    assert rules_warned(run.do("move", "a", "0203"), "done") == []


def test_the_coach_warns_of_units_newly_out_of_reach_of_supply():
    units = un("a", "0111"), un("marked", "0120", oos=1)
    run = field(*units, places={"inchon": ["0101"]}, corners=("0101", "0130"), phase="movement")
    assert rules_warned(run, "done") == []
    (warning,) = warnings(run.do("move", "a", "0112").pending, pick("done"))
    assert (warning.rule, warning.units) == ("6.2A", ("a",))


@pytest.mark.parametrize(("attack", "air", "warned"), [(2, 0, True), (2, 20, False), (18, 0, False)])
def test_the_coach_warns_of_terrible_odds_that_support_cannot_mend(attack, air, warned):
    run = field(un("a", "0303", cf=attack), nkpa("x", "0304", cf=6), phase="combat", **{"air-points": air})
    assert bool(rules_warned(run, "attack", "a", "0304")) == warned
    assert rules_warned(run, "attack", "a", "0808") == []


@pytest.mark.parametrize(("side", "unit", "rules"), [("NKPA", nkpa, ["7.14B"]), ("UN", un, [])])
def test_the_coach_warns_of_a_replacement_point_that_would_expire(side, unit, rules):
    run = field(unit("x", "0303", reduced=True), turn=6, phase="new-units", side=side, replacements=5)
    assert rules_warned(run, "done") == rules

"""A refusal cites the rule that decides it, and what the text allows is not refused."""

import pytest

from tests.games.yalu.table import COLUMN, ask, faults, gun, line, phase, red, table, un
from tutor.engine.procedure import Roll

RAIL = {"routes": {"rail": [line(1, 8)]}}
PUSAN = {"places": {"to-pusan": ["0208", "0708"], "seoul": "0404"}}


def runners(**keys):
    """On a road, a division goes 12 hexes and a regiment 18."""
    units = red("p", "0101"), un("div", "0102"), un("rgt", "0102", size="regiment"), un("two", "0102", size="regiment")
    return phase(
        "bug-out",
        *units,
        corners=("0101", "0330"),
        terrain={"sea": ["0201-0330"]},
        routes={"road": [line(2, 30)]},
        **keys,
    )


def run_to(row):
    return " ".join(line(3, row))


def after_a_delay(**keys):
    """The next turn, for a battalion that is rebuilt and delayed with both roads to Pusan full."""
    units = [un(f"u{n}", hex_) for n, hex_ in enumerate(("0208", "0208", "0708", "0708"))]
    dead = [un("bn", "0404", size="battalion")]
    play = phase("reinforcement", *units, side="UN", turn=8, dead=dead, **PUSAN, **keys)
    play.do("rebuild-bn").do("delay")
    while any(arrival.turn == 9 and arrival.by == "pusan" for arrival in play.position.state.schedule):
        if isinstance(play.pending, Roll):
            play.throw(2)
        else:
            play.do("done" if "done" in play.verbs else "default")
    return play.position


def test_a_faster_unit_follows_an_earlier_bug_out_and_then_spends_the_rest_of_its_mp():
    play = runners().do("bug-out", "div", run_to(14))
    assert play.refuses("bug-out", "rgt", run_to(14)) == play.refuses("bug-out", "rgt", run_to(13)) == {"9.4.2"}
    assert ask(play.position, "bug-out", unit="rgt")["hexes"] == ["0120"]
    assert play.do("bug-out", "rgt", run_to(20)).do("bug-out", "two", run_to(20))["two"].hex == "0120"


def test_a_slower_unit_follows_as_far_as_it_can():
    play = runners().do("bug-out", "rgt", run_to(20))
    assert play.refuses("bug-out", "div", run_to(15)) == {"9.4.1"}
    assert play.do("bug-out", "div", run_to(14))["div"].hex == "0114"


@pytest.mark.parametrize("game", ["yalu", "yalu-classic"])
def test_a_unit_may_ride_to_a_port_and_embark_if_it_has_the_mp(game):
    units = un("a", "0101"), un("slow", "0101", ma=3)
    play = phase("movement", *units, side="UN", game=game, places={"port": "0108"}, **RAIL)
    assert "a" not in play.do("rail", "a", " ".join(line(2, 8))).do("embark", "a").where
    assert play.do("rail", "slow", " ".join(line(2, 8))).refuses("embark", "slow") <= {"9.3.5.1", "28E"}


@pytest.mark.parametrize(("game", "ridgway"), [("yalu", {"ridgway": "in-command"}), ("yalu-classic", {})])
def test_a_delayed_replacement_with_no_room_goes_back_to_the_dead_pile(game, ridgway):
    position = after_a_delay(game=game, **ridgway)
    assert (position.turn, [unit.id for unit in position.state.dead]) == (9, ["bn"])
    assert not any(arrival.by == "pusan" for arrival in position.state.schedule)


@pytest.mark.parametrize(
    ("game", "rules"),
    [("yalu", ["9.3.2.3", "9.3.7.2", "9.3.4.2"]), ("yalu-classic", ["28D", "28G", "28B"])],
)
def test_no_march_after_a_ride_a_drop_or_recombining(game, rules):
    units = un("a", "0101"), un("p", "0303", size="regiment", type="airborne"), un("d", "0707")
    play = phase("movement", *units, side="UN", game=game, places={"city": "0303"}, **RAIL)
    refusals = [play.do("rail", "a", "0102").refuses("move", "a", "0103")]
    assert faults(ask(play.position, "move", unit="a", path="0103")) == refusals[0]
    refusals.append(play.do("airdrop", "p", "0505").throw(6).refuses("move", "p", "0506"))
    refusals.append(play.do("break-down", "d").do("recombine", "1/d").refuses("move", "d", "0708"))
    assert refusals == [{rule} for rule in rules]


def test_each_other_end_of_a_move_is_told_by_its_own_rule():
    ridden = phase("movement", red("a", "0101"), **RAIL).do("rail", "a", "0102")
    assert ridden.refuses("move", "a", "0103") == {"9.2.2.1"}
    slid = phase("movement", red("a", "0403"), un("x", "0404")).do("move", "a", "0504")
    assert slid.refuses("move", "a", "0604") == {"8.3.1.3"}
    failed = phase("movement", red("a", "0402"), un("x", "0404")).do("move", "a", "0403").do("infiltrate", "a", "0504")
    assert failed.throw(6).refuses("move", "a", "0402") == {"9.2.3.3"}
    units = un("a", "0101"), red("g", "0102", 0, type="guerrilla")
    ambushed = phase("movement", *units, side="UN", **RAIL).do("move", "a", "0102 0103").throw(6)
    assert ambushed.refuses("move", "a", "0103") == {"16.3"}


def test_a_regrouping_unit_is_refused_for_regrouping():
    units = un("d", "0707", neutralized=True), un("e", "0808")
    play = phase("movement", *units, side="UN").do("regroup", "d")
    assert play.refuses("break-down", "d") == {"15.4.1"}


def test_the_one_hex_move_is_lost_only_by_a_breakdown_that_could_not_be_paid_for():
    units = un("a", "0101", "ROK"), un("b", "0110", "ROK", ma=3)
    play = phase("movement", *units, side="UN", corners=COLUMN, ground="mountain").do("break-down", "a b")
    assert play.refuses("move", "1/b", "0111") == {"9.1.2"}
    assert play.do("move", "1/a", "0102").refuses("move", "1/a", "0103") == {"9.1.2"}


def test_those_left_by_a_unit_that_takes_a_train_may_march_on():
    play = phase("movement", un("a", "0202"), un("b", "0202"), side="UN", **RAIL).do("move", "a b", "0102")
    assert play.do("rail", "a", "0103").do("move", "b", "0202")["b"].hex == "0202"


def test_questions_mind_what_play_minds():
    full = table(red("a", "0101"), *(red(id_, "0102") for id_ in "bcd"), corners=COLUMN)
    assert ask(full, "reach", unit="a")["hexes"] == []
    done = phase("movement", red("a", "0101"), red("b", "0505")).do("move", "a", "0102").do("move", "b", "0506")
    assert faults(ask(done.position, "move", unit="a", path="0103")) == {"9.1.1"}
    units = red("a", "0403"), red("b", "0405"), un("x", "0404"), gun("g", "0404")
    declared = phase("designation", *units, turn=1).do("unsupplied", "a", "0404").position
    assert ask(declared, "attack", attackers="a", targets="0404")["attack"] == 2
    assert faults(ask(declared, "attack", attackers="b", targets="0404")) == {"10.5.3"}
    assert (ask(declared, "surprise", unit="g")["needs"], ask(declared, "morale", unit="g")["number"]) == (0, None)
    paid = phase("designation", *units, asp=1).do("attack", "a", "0404").position
    assert ask(paid, "attack", attackers="b", targets="0404")["legal"]

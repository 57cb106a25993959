"""What Classic shows: its own rule numbers, and its own ports."""

from functools import partial

import pytest

from tests.games.yalu import table as deluxe
from tests.games.yalu.table import Play, ask, pick, red, un
from tutor.files.reading import read_scenario
from tutor.teaching.opponent import warnings
from tutor.ui.drawing.icons import place_looks
from tutor.ui.in_words import hex_words

table, phase, assault = (partial(each, game="yalu-classic") for each in (deluxe.table, deluxe.phase, deluxe.assault))


def test_the_first_turn_is_nov_iii_and_cites_only_classic_rules():
    play = Play(read_scenario("yalu-classic/campaign").position).do("done").do("default").until("Communist", "weather")
    assert "Nov III" in " ".join(reason.text for reason in play.reasons)
    assert {"4", "5", "20", "21", "22E"} <= play.cited
    assert not [rule for rule in play.cited if "." in rule]
    assert ("Communist", "morale") not in {(entry.side, entry.phase) for entry in play.log}


def test_the_coach_and_the_outcome_cite_classic_rules():
    crowded = phase("movement", *(un(id_, "0404") for id_ in "abc"), side="UN")
    assert [reason.rule for reason in warnings(crowded.pending, pick("done"))] == ["7"]
    end = phase("morale", side="UN", turn=26).position
    assert {reason.rule for reason in end.game.outcome(end).reasons} == {"3"}


@pytest.mark.parametrize(
    ("game", "ports"),
    [("yalu", {"0724", "1612", "1716", "1829", "2005"}), ("yalu-classic", {"1612", "1716", "1829"})],
)
def test_only_deluxe_shows_chinampo_and_iwon_as_ports(game, ports):
    """The developer's notes say that Deluxe added the two, in 0724 and 2005."""
    position = read_scenario(f"{game}/campaign").position
    board, legend = position.board, position.game.legend
    assert {h for h, looks in place_looks(board, legend).items() if "port" in looks} == ports
    assert {h for h, words in hex_words(board, legend).items() if "Port" in words} == ports


@pytest.mark.parametrize(("game", "rules"), [("yalu", ["14.1", "5.1.3"]), ("yalu-classic", ["16", "14"])])
def test_describing_a_counter_cites_the_rule_for_its_marker(game, rules):
    position = deluxe.table(red("a", "0403"), red("b", "0404", isolated=True), game=game)
    assert [ask(position, "unit", unit=id_).reasons[0].rule for id_ in "ab"] == rules

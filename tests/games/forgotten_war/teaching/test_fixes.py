"""What would make it legal, and which misreading lies behind a refused pick."""

import pytest

from tests.games.forgotten_war.table import LANE, column, red, table, un
from tests.games.inchon.table import pick
from tutor.engine.question import Question
from tutor.teaching.diagnosis import diagnose_pick
from tutor.teaching.drills import make_drill
from tutor.teaching.fixes import fixes, fixes_for_pick

RIDERS = un("a", "B03.01", mobility="truck", ma=12)
PAST = pick("move", "a", "B03.02 B03.03")


def texts(found):
    return {fix.kind: fix.text for fix in found}


def test_too_long_a_march_is_cut_short_or_made_in_move_mode():
    position = table(un("a", "B01.01", ma=3), corners=LANE, phase="movement")
    assert texts(fixes_for_pick(position, pick("move", "a", " ".join(column(2, 6))))) == {
        "short": "Go no further than B01.04.",
        "mode": "Change a to Move Mode first.",
    }


def test_a_friend_opens_a_zone_to_trucks():
    position = table(RIDERS, un("b", "B02.02"), red("x", "B04.02"), phase="movement")
    assert texts(fixes_for_pick(position, PAST))["negate"] == "First move b to B03.02, to negate the enemy zone there."
    assert [suspect.names for suspect in diagnose_pick(position, PAST)] == [("trucks-ignore-zones",)]


def test_a_unit_out_of_reach_moves_closer_or_its_hq_turns_over():
    hq = un("hq", "B01.05", "hq", throw=8, mode="move")
    position = table(un("a", "B01.12"), hq, corners=LANE, places={"un-source": ["B01.01"]})
    assert texts(fixes(position, Question("supply", {"unit": "a"}))) == {
        "hq": "Put hq in Combat Mode.",
        "move": "Move a to B01.10.",
    }


def test_an_attack_drops_who_cannot_join_and_adds_who_would_help():
    position = table(
        un("a", "B01.01", strength=4),
        un("g", "B01.01", "artillery"),
        un("b", "B01.03", strength=4),
        red("x", "B01.02", strength=4),
    )
    assert texts(fixes_for_pick(position, pick("attack", "a g", "B01.02"))) == {"fewer": "Leave out g."}
    assert texts(fixes_for_pick(position, pick("attack", "a", "B01.02"))) == {"more": "Add b, to reach 2:1."}


def test_a_barrage_drops_a_gun_out_of_range_and_finds_a_spotter():
    guns = un("g", "B01.03", "artillery", range=3, moved=True), un("far", "B01.01", "artillery", range=3, moved=True)
    position = table(*guns, un("d", "B01.03", "supply", sp=1), un("a", "B01.04"), red("x", "B01.06"), corners=LANE)
    assert texts(fixes_for_pick(position, pick("barrage", "g far", "B01.06"))) == {"fewer": "Leave out far."}
    assert texts(fixes_for_pick(position, pick("barrage", "g", "B01.06"))) == {"spot": "Move a to B01.05, to spot."}


def test_a_retreat_is_turned_away_from_the_enemy():
    position = table(un("a", "B01.03"), red("x", "B01.02"), corners=LANE)
    assert texts(fixes_for_pick(position, pick("retreat", "a", "B01.02"))) == {"route": "Retreat to B01.04."}


@pytest.mark.parametrize("topic", ["movement", "zones", "supply", "trace"])
def test_any_drill_can_be_asked_for_fixes_and_a_sound_position_has_none(topic):
    for seed in range(5):
        drill = make_drill("forgotten-war", topic, seed)
        found = fixes(drill.position, drill.question)
        assert not (found and drill.solution is True and drill.question.ask != "attack")
        assert all(not fix.question.unmet(fix.question.answer(fix.position)) for fix in found)

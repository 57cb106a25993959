"""OCS 4.9: what each side is shown, and told, of the other's stacks."""

import pytest

from tests.conformance.games.forgotten_war import ENTRANT
from tests.games.forgotten_war.table import Play, red, table, un
from tutor.conformance import Match, examine
from tutor.engine.procedure import Pick

ATTACKERS = un("Alpha", "B03.02", strength=8, ar=4), un("Bravo", "B03.02", strength=4, ar=5)
TOP = red("Top", "B03.03", strength=4, steps=4, lost=2, stocks="low", ar=1)
GUARDS = red("Guards", "B03.03", strength=10, ar=3, mode="move", **{"move-strength": 10})


def hidden(*units, **keys):
    return table(*units, options=["hidden-stacks"], **keys)


def read_by(side, reasons):
    return " ".join(f"{reason.text} {reason.units}" for reason in reasons if reason.open_to(side))


def test_a_side_sees_the_unit_with_a_zone_and_an_active_fighter_and_nothing_beneath():
    planes = [red(id_, "B03.03", "aircraft", role=id_) for id_ in ("tactical", "fighter")]
    position = hidden(*ATTACKERS, GUARDS, TOP, *planes, red("Dump", "B03.03", "supply", sp=3))
    seen = position.game.view(position, "UN")
    assert [unit.id for unit in seen.at("B03.03") if not unit.hidden] == ["Top", "fighter"]
    assert (seen.units["Top"].lost, seen.units["Top"].stocks, len(seen.at("B03.03"))) == (0, "full", 5)
    assert {position.game.legend.face(seen, unit).factors for unit in seen.at("B03.03") if unit.hidden} == {"?"}
    assert seen.at("B03.02") == position.at("B03.02")


def test_a_preview_is_the_same_whatever_lies_beneath():
    pick = Pick("attack", ("Alpha",), ("B03.03",))
    plays = [
        Play(hidden(*ATTACKERS, TOP, beneath, phase="combat", segment="combat"))
        for beneath in (GUARDS, red("Dump", "B03.03", "supply", sp=3))
    ]
    one, other = ((play.pending.check(pick), play.pending.offer("attack").preview(pick)) for play in plays)
    assert one == other
    assert one[1].sums[1].lines[0].rule == "OCS 4.9"


def test_a_combat_tells_totals_and_action_ratings_and_no_more():
    play = Play(hidden(*ATTACKERS, TOP, GUARDS, phase="combat", segment="combat", result="DL1"), phases=1)
    play.do("attack", "Alpha Bravo", "B03.03").do("default").do("default").do("default")
    sheet = play.pending.sheet
    assert [each.total for each in sheet.sums[:2]] == ["12", "12"]  # 8 + 4, against half of 4 and 10
    assert "AR 5, against a hidden unit with AR 3" in read_by("UN", sheet.reasons)
    play.throw(7).throw(7)
    told = {side: read_by(side, (*play.reasons, *sheet.reasons)) for side in ("UN", "Communist")}
    assert "Guards is eliminated" in told["Communist"]
    assert not any(secret in told["UN"] for secret in ("Guards", "half its steps", "Exhausted"))
    assert "Bravo" not in told["Communist"]


def test_the_enemy_sees_a_stack_move_and_not_what_is_in_it():
    play = Play(hidden(*ATTACKERS, red("Far", "B08.08"), phase="movement")).do("move", "Alpha Bravo", "B03.03")
    assert read_by("Communist", play.reasons) == "A UN stack goes from B03.02 to B03.03. ()"


@pytest.mark.parametrize("players", [("practice", "random"), ("random", "practice")])
def test_random_play_keeps_the_secrets(players):
    run = examine(ENTRANT, Match("forgotten-war/5.7", 1, ("hidden-stacks",), players, turns=1), probe_every=40)
    assert any(reason.secret_to for entry in run.log for reason in entry.reasons)

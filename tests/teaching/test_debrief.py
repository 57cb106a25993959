"""The review of a game."""

import json
from dataclasses import replace

import pytest

from tests.teaching.test_campaign import SKIRMISH, moving, play_until, started
from tests.teaching.test_whole_game import DOOMED, page_on, reloaded
from tutor.engine.playthrough import Playthrough
from tutor.engine.procedure import Note, Pick
from tutor.files.journal import Checkpoint, Journal, Slip
from tutor.files.reading import read_scenario
from tutor.teaching.chronicle import with_slip
from tutor.teaching.controllers.screen import Curve, Plot
from tutor.teaching.opponent.matches import seated, step
from tutor.ui.plain_plots import PlainPlots, ticks


def slipped():
    """One illegal move, tried twice, and a phase ended overstacked."""
    page, reported = page_on(SKIRMISH, NKPA="passive"), []
    page.report = reported.append
    for pick in (Pick("move", ("2/1",), ("0202",)), Pick("done")):
        page.match.submit(pick)
    page.use("back")
    page.match.submit(Pick("move", ("2/1",), ("0204",)))
    for _ in range(2):
        page.match.submit(Pick("move", ("1/5",), ("0505",)))
    page.match.submit(Pick("move", ("1/5",), ("0302",)))
    return page, reported


def curves(page):
    return {curve.name: curve.values for plot in page.screen().plots for curve in plot.curves}


def test_slips_are_grouped_by_rule_and_open_where_they_happened_after_a_reload():
    page = reloaded(slipped()[0])
    page.use("review")
    rows = page.screen().rows
    assert [(row.label.split(".")[0], len(row.controls)) for row in rows] == [("8", 1), ("9", 1)]
    page.use(rows[0].controls[0].key)
    assert len(page.screen().position.at("0202")) == 4 and page.screen().feedback.tone == "warning"
    page.use(rows[1].controls[0].key)
    screen = reloaded(page).screen()
    assert [screen.position.units[name].hex for name in ("1/5", "2/1")] == ["0202", "0204"]
    assert screen.feedback.reasons[0].fault
    assert page.use("leave review") and page.screen().position.units["1/5"].hex == "0302"


def test_each_slip_makes_its_rule_shaky_once():
    _, reported = slipped()
    assert [[(key.split(".")[0], well) for key, well in one.rules.items()] for one in reported] == [
        [("inchon 8", False)],
        [("inchon 9", False)],
    ]


def test_an_unfinished_pick_is_no_slip():
    page = page_on(SKIRMISH)
    page.match.submit(Pick("move", ("1/5",)))
    assert page.screen().feedback.tone == "wrong" and not page.match.journal.slips


def test_luck_is_set_apart_from_the_odds_and_comes_to_nothing_over_the_six_faces():
    page = page_on(DOOMED.replace("cf: 1, pr: 1", "cf: 9, pr: 5").replace("phase: movement", "phase: combat"))
    page.use("coach")
    page.match.submit(Pick("attack", ("1/5", "2/5"), ("0302",)))
    page.use("support")
    odds, luck = set(), []
    for face in range(1, 7):
        assert page.use(f"die {face}") and page.use("review")
        odds.add(curves(page)["UN odds"][-1])
        luck.append(curves(page)["UN luck"][-1])
        assert page.use("leave review") and page.use("back")
    assert len(odds) == 1 and sum(luck) == pytest.approx(0, abs=0.06)
    assert luck[0] > 0 > luck[-1]  # Low is good for the attacker (10.5F).


def test_strength_has_a_point_for_each_turn_and_follows_losses():
    page = play_until(page_on(DOOMED, NKPA="passive"), lambda run: run.position.turn == 6)
    page.use("review")
    assert page.screen().plots[0].turns == (3, 4, 5, 6)
    assert curves(page)["NKPA"][0] > curves(page)["NKPA"][-1]


def test_under_fog_of_war_the_review_keeps_the_enemys_strength_back():
    page = play_until(started(options=["16.8"]), moving("UN"))
    page.use("review")
    assert not any("NKPA" in name for name in curves(page))
    assert "877AF" not in repr(page.screen().position.units)


@pytest.mark.parametrize(
    "name",
    [
        "inchon/results/fight",
        "yalu/fire/try",
        "korea95/results/play",
        "macarthur/korea",
        "forgotten-war/ocs-combat/surprise",
    ],
)
def test_each_game_reports_a_battles_result_among_its_chances(name):
    run = Playthrough(read_scenario(name).position, seed=1)
    players = seated(run.position, ["practice"] * 2, 1)
    while not (isinstance(run.pending, Note) and run.pending.fought):
        step(run, players)
    fought = run.pending.fought
    assert fought.chances[fought.result] > 0 and sum(fought.chances.values()) == 1


def test_old_slips_give_up_their_positions_so_that_a_save_stays_small():
    journal, slip = (
        Journal(),
        Slip("refused", 1, "UN", "movement", "Move", Pick("move"), (), Checkpoint("x" * 10**5, ())),
    )
    for turn in range(5):
        journal = with_slip(journal, replace(slip, turn=turn))
    assert [(one.turn, bool(one.where)) for one in journal.slips] == [(n, n >= 2) for n in range(5)]


@pytest.mark.parametrize("key", ["journal", "trail"])
def test_a_damaged_journal_or_trail_is_named(key):
    page, _ = slipped()
    page.use("open", "game.json", json.dumps(json.loads(page.work().file.text) | {key: "AAAA"}).encode())
    assert f"its {key} cannot be read" in page.screen().feedback.lines[0]


def test_the_plain_chart_scales_its_points_and_keeps_text_as_text():
    plots = PlainPlots()
    plots.show([Plot("<b>", (0, 1, 2), (Curve("UN", (0.0, 20.0, 40.0), 1),))])
    assert 'points="40,130 174,70 308,10"' in plots.widget.value and "&lt;b&gt;" in plots.widget.value
    assert ticks([0.0]) == [0, 1] and ticks([-0.3, 0.9]) == [-0.5, 0, 0.5, 1]


def test_asking_why_a_button_is_not_allowed_is_no_slip():
    page, reported = started("inchon/campaign"), []
    page.report = reported.append
    assert page.use("usual")
    (why,) = (control for control in page.screen().controls() if control.label.endswith("why?)"))
    assert page.use(why.key) and page.screen().feedback.reasons[0].fault
    assert not page.match.journal.slips and not reported

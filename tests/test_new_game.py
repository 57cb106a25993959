"""The recipe in docs/contributors/adding-a-game.md: a game in a folder of its own gets every shared part."""

import json

import tutor
from tests.ford.declaration import GAME
from tests.ui.reader import Reader
from tutor.engine.playthrough import Playthrough
from tutor.files.reading import read_scenario
from tutor.teaching.opponent.matches import play_out, seated, summary

CROSSING = str(GAME.folder / "crossing.yaml")


def test_it_gets_a_map_and_a_stepper():
    assert "Blue A in 0103" in tutor.load(CROSSING)._repr_svg_()
    play = tutor.play(CROSSING)
    assert "A spends 4 of 2" in Reader(play).unit("A").hex("0303").html  # through two rough hexes
    assert "A spends 2 of 2" in Reader(play).hex("0203").html
    assert 'data-rule="ford 1.1"' in Reader(play).html
    Reader(play).press("back")
    assert play.controller.position.units["A"].hex == "0103"


def test_it_gets_the_sandbox():
    sandbox = tutor.sandbox("ford")
    Reader(sandbox).press("tab counters", "add 0").hex("0202")
    assert [(unit.side, unit.hex) for unit in sandbox.controller.screen().position.units.values()] == [("Blue", "0202")]


def test_it_gets_drills_with_a_diagnosis():
    drills = tutor.drill("ford", seed=1)
    hexes = len(drills.controller.session.drill.question.arguments["path"])
    assert "You paid 1 for rough ground" in Reader(drills).enter("answer", str(hexes)).html


def test_it_gets_an_opponent_and_saves():
    winners = []
    for blue in ("practice", "passive"):
        run = Playthrough(read_scenario(CROSSING).position)
        list(play_out(run, seated(run.position, (blue, "passive"), 0)))
        winners.append(summary(run)["winner"])
    assert winners == ["Blue", "Red"]
    campaign = tutor.campaign(CROSSING)
    Reader(campaign).press("start", "done")
    assert json.loads(campaign.panel.kept["work"]["file"]["text"])["game"] == "ford"

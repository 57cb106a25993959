"""Seeded properties: searches agree with rulings, and whole games can be played by clicks."""

from random import Random

import pytest

from tests.games.macarthur.table import ask, shipped
from tutor.engine.playthrough import Playthrough
from tutor.engine.procedure import Choice
from tutor.games.macarthur.rules import movement
from tutor.teaching.controllers.match import MatchController, PlaySettings
from tutor.teaching.opponent import player
from tutor.teaching.opponent.matches import seated, step

each_campaign = pytest.mark.parametrize("name", ["korea", "new-guinea", "bataan"])


@each_campaign
def test_reach_is_exactly_where_a_route_is_legal(name):
    run, random, checked = Playthrough(start := shipped(name), seed=3), Random(3), 0
    players = seated(start, ["practice", "random"], 3)
    while run.pending and checked < 15:
        position = run.position
        if position.phase == "movement" and position.of(position.side) and random.random() < 0.3:
            town = random.choice(position.of(position.side)).hex
            stack = position.at(town)[: random.randint(1, 6)]
            ways = {to: movement.route(position, stack, to) for to in position.board.terrain if to != town}
            legal = {to for to, way in ways.items() if movement.judge_move(position, stack, way).value}
            assert legal == set(ask(position, "reach", unit=stack[0].id, with_=tuple(u.id for u in stack[1:]))["hexes"])
            checked += 1
        step(run, players)
    assert checked


def click_out(controller, pick):
    """Makes a pick as a reader would."""
    offer = controller.run.pending.offer(pick.verb)
    if not offer.is_button:
        controller.use(f"mode {pick.verb}")
        for id_ in [i for i in pick.units if i not in controller.draft.pick.units]:
            controller.click_unit(id_)
        for id_ in [i for i in controller.draft.pick.units if i not in pick.units]:
            controller.click_unit(id_)
    if pick.hexes:
        controller.click_hex(pick.hexes[-1])
    if offer.most:
        assert controller.use("number", str(pick.number))
    if offer.most or not pick.hexes:
        assert controller.use(pick.verb)


@each_campaign
def test_a_hot_seat_game_is_played_by_clicks(name):
    run = Playthrough(shipped(name), seed=5)
    controller = MatchController(run, {"Blue": "human", "Red": "human"}, name, PlaySettings(coach=False))
    adviser = player("practice", "macarthur")
    while run.pending and run.position.turn < 6:
        controller.use("ready")
        stop = run.pending
        if isinstance(stop, Choice):
            click_out(controller, adviser.decide(stop).pick)
        else:
            assert controller.use("roll") or controller.use("next")
        assert run.pending is not stop, controller.feedback
    assert any(entry.phase == "battles" for entry in run.log)

"""Misreadings of sections 3 and 15: setting up, holding ground, and what it is worth."""

from collections.abc import Callable
from dataclasses import replace

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.ruling import Ruling
from tutor.games.inchon.model.counters import NKPA, UN
from tutor.games.inchon.model.landmarks import hexes_from, landmark
from tutor.games.inchon.model.state import Pos, troops
from tutor.games.inchon.rules.control import controller
from tutor.games.inchon.rules.set_up import least_inland
from tutor.games.inchon.rules.victory import UN_TACTICAL, Level, holds_seoul, level_for, objectives, seoul_hexes_needed
from tutor.games.inchon.rules.zones import zone


def _taken_by_a_zone(usual: Callable[..., Side], position: Pos, hex_: Hex) -> Side:
    watchers = [side for side in (UN, NKPA) if hex_ in zone(position, side)]
    return watchers[0] if len(watchers) == 1 and not position.at(hex_) else usual(position, hex_)


def _with_the_suburb(usual: Callable[..., Ruling[bool]], position: Pos) -> Ruling[bool]:
    board = position.board
    if not board.place("seoul"):
        return usual(position)
    towns = frozenset(h for h in board.terrain if board.terrain[h] == "urban" and hexes_from(position, h, "seoul") <= 1)
    return usual(position.but(board=replace(board, places={**board.places, "seoul": towns})))


def _any_four(usual: Callable[..., Ruling[bool]], position: Pos) -> Ruling[bool]:
    held = sum(controller(position, h) == UN for h in position.board.place("seoul"))
    return Ruling(held > seoul_hexes_needed(position), usual(position).reasons)


def _seoul_is_enough(usual: Callable[..., Ruling[Level]], position: Pos, points: int) -> Ruling[Level]:
    return usual(position, max(points, UN_TACTICAL.least_points) if holds_seoul(position).value else points)


def _both_worth_five(usual: Callable[..., dict[Hex, int]], position: Pos) -> dict[Hex, int]:
    return usual(position) | dict.fromkeys(landmark(position, "suwon-airfield"), 5)


MISREADINGS = (
    Misreading(
        "inland-counts-inchon",
        "Inchon itself counts among the 42nd's four hexes",
        "3.2C",
        ("set-up",),
        "You let the 42nd start three hexes from Inchon; 3.2C asks for four.",
        "Count from the hex next to Inchon. The fourth hex is the nearest that is allowed.",
        least_inland.amended(lambda usual, p: usual(p) - 1),
    ),
    Misreading(
        "inland-needs-a-gap",
        "Four hexes must lie between the 42nd and Inchon",
        "3.2C",
        ("set-up",),
        "You kept the 42nd five hexes from Inchon; 3.2C allows four.",
        "The unit's own hex counts toward the distance. Three hexes between it and Inchon are enough.",
        least_inland.amended(lambda usual, p: usual(p) + 1),
    ),
    Misreading(
        "control-needs-a-garrison",
        "A hex goes back to the NKPA when the UN leaves it",
        "3.4A",
        ("set-up", "victory"),
        "You counted only the hexes that the UN stands in; under 3.4A it keeps those that it has left.",
        "A hex belongs to the last side whose ground unit entered it. No one has to stay there.",
        controller.amended(lambda usual, p, hex_: usual(p, hex_) if troops(p, hex_, UN) else NKPA),
    ),
    Misreading(
        "zones-take-hexes",
        "A zone of control captures an empty hex",
        "3.4A",
        ("set-up", "victory"),
        "You let a zone capture a hex; under 3.4A a unit has to enter it.",
        "Only a ground unit in the hex changes its control. Standing next to it does nothing.",
        controller.amended(_taken_by_a_zone),
    ),
    Misreading(
        "three-hexes-take-seoul",
        "The capitol is one of Seoul's three hexes",
        "15.3B",
        ("victory",),
        "You took Seoul with three hexes; 15.3B asks for four.",
        "The UN needs the capitol and three other hexes of the city. That is four in all.",
        seoul_hexes_needed.amended(lambda usual, p: usual(p) - 1),
    ),
    Misreading(
        "any-four-take-seoul",
        "Any four hexes of Seoul will do",
        "15.3B",
        ("victory",),
        "You took Seoul without the capitol; 15.3B requires it.",
        "One of the four hexes must be the capitol. No number of others makes up for it.",
        holds_seoul.amended(_any_four),
    ),
    Misreading(
        "sogang-is-seoul",
        "Sogang is part of Seoul",
        "2.2",
        ("victory",),
        "You counted Sogang as a hex of Seoul; 2.2 says that it is not.",
        "Sogang touches the city, but is a town of its own. It is not one of the four hexes that the UN needs.",
        holds_seoul.amended(_with_the_suburb),
    ),
    Misreading(
        "seoul-always-wins",
        "Taking Seoul always wins",
        "15.6A",
        ("victory",),
        "You gave the UN a win for Seoul alone; 15.6A also asks for 20 points.",
        "Taking Seoul ends the game, and then the points decide it. With fewer than 20 the NKPA has won.",
        level_for.amended(_seoul_is_enough),
    ),
    Misreading(
        "airfields-score-alike",
        "Each airfield is worth 5 victory points",
        "15.4A",
        ("victory",),
        "You scored 5 for Suwon Airfield; 15.4A gives it 2.",
        "Kimpo is worth 5 victory points, and Suwon Airfield 2. Suwon's 5 is its air points.",
        objectives.amended(_both_worth_five),
    ),
)

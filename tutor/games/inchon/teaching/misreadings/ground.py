"""Misreadings of sections 3 and 15: setting up, holding ground, and what it is worth."""

from collections.abc import Callable
from dataclasses import replace

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.ruling import Ruling
from tutor.engine.words import spelled
from tutor.games.inchon.model.counters import NKPA, UN
from tutor.games.inchon.model.landmarks import SUWON_AIRFIELD, hexes_from, landmark
from tutor.games.inchon.model.state import Pos, troops
from tutor.games.inchon.rules.control import controller
from tutor.games.inchon.rules.set_up import LEAST_INLAND, least_inland
from tutor.games.inchon.rules.victory import (
    KIMPO_VP,
    SEOUL_HEXES_NEEDED,
    SUWON_AIRFIELD_VP,
    UN_TACTICAL,
    Level,
    holds_seoul,
    level_for,
    objectives,
    seoul_hexes_needed,
)
from tutor.games.inchon.rules.zones import zone

_ORDINALS = {3: "third", 4: "fourth", 5: "fifth"}

_INLAND, _OTHERS, _IN_ALL = spelled(LEAST_INLAND), spelled(SEOUL_HEXES_NEEDED), spelled(SEOUL_HEXES_NEEDED + 1)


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


def _both_worth_as_kimpo(usual: Callable[..., dict[Hex, int]], position: Pos) -> dict[Hex, int]:
    return usual(position) | dict.fromkeys(landmark(position, "suwon-airfield"), KIMPO_VP)


MISREADINGS = (
    Misreading(
        "inland-counts-inchon",
        f"Inchon itself counts among the 42nd's {_INLAND} hexes",
        "3.2C",
        ("set-up",),
        f"You let the 42nd start {spelled(LEAST_INLAND - 1)} hexes from Inchon; 3.2C asks for {_INLAND}.",
        f"Count from the hex next to Inchon. The {_ORDINALS[LEAST_INLAND]} hex is the nearest that is allowed.",
        least_inland.amended(lambda usual, p: usual(p) - 1),
    ),
    Misreading(
        "inland-needs-a-gap",
        f"{_INLAND.capitalize()} hexes must lie between the 42nd and Inchon",
        "3.2C",
        ("set-up",),
        f"You kept the 42nd {spelled(LEAST_INLAND + 1)} hexes from Inchon; 3.2C allows {_INLAND}.",
        "The unit's own hex counts toward the distance. "
        f"{spelled(LEAST_INLAND - 1).capitalize()} hexes between it and Inchon are enough.",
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
        f"The capitol is one of Seoul's {_OTHERS} hexes",
        "15.3B",
        ("victory",),
        f"You took Seoul with {_OTHERS} hexes; 15.3B asks for {_IN_ALL}.",
        f"The UN needs the capitol and {_OTHERS} other hexes of the city. That is {_IN_ALL} in all.",
        seoul_hexes_needed.amended(lambda usual, p: usual(p) - 1),
    ),
    Misreading(
        "any-four-take-seoul",
        f"Any {_IN_ALL} hexes of Seoul will do",
        "15.3B",
        ("victory",),
        "You took Seoul without the capitol; 15.3B requires it.",
        f"One of the {_IN_ALL} hexes must be the capitol. No number of others makes up for it.",
        holds_seoul.amended(_any_four),
    ),
    Misreading(
        "sogang-is-seoul",
        "Sogang is part of Seoul",
        "2.2",
        ("victory",),
        "You counted Sogang as a hex of Seoul; 2.2 says that it is not.",
        f"Sogang touches the city, but is a town of its own. It is not one of the {_IN_ALL} hexes that the UN needs.",
        holds_seoul.amended(_with_the_suburb),
    ),
    Misreading(
        "seoul-always-wins",
        "Taking Seoul always wins",
        "15.6A",
        ("victory",),
        f"You gave the UN a win for Seoul alone; 15.6A also asks for {UN_TACTICAL.least_points} points.",
        "Taking Seoul ends the game, and then the points decide it. "
        f"With fewer than {UN_TACTICAL.least_points} the NKPA has won.",
        level_for.amended(_seoul_is_enough),
    ),
    Misreading(
        "airfields-score-alike",
        f"Each airfield is worth {KIMPO_VP} victory points",
        "15.4A",
        ("victory",),
        f"You scored {KIMPO_VP} for Suwon Airfield; 15.4A gives it {SUWON_AIRFIELD_VP}.",
        f"Kimpo is worth {KIMPO_VP} victory points, and Suwon Airfield {SUWON_AIRFIELD_VP}. "
        f"Suwon's {SUWON_AIRFIELD.air_points} is its air points.",
        objectives.amended(_both_worth_as_kimpo),
    ),
)

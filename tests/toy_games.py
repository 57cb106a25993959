"""Small games, one for each kind of board, declared outside tutor/games."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated

from tutor.engine.game import Game, Phase
from tutor.engine.grid import Grid, Hex, PointyGrid, SheetGrid, Towns
from tutor.engine.look import Face, Feature, Legend
from tutor.engine.position import Counter, UnitId
from tutor.engine.question import Answer, QuestionKind
from tutor.engine.rules import Overlay
from tutor.engine.spelling import Parsed, Town
from tutor.games import game_named, register


def first_of_month(text):
    day = date.fromisoformat(text)
    if day.day != 1:
        raise ValueError(f"{text} is no turn: the nearest is {day.replace(day=1)}")
    return day


Date = Annotated[date, Parsed(first_of_month)]


@dataclass(frozen=True, kw_only=True)
class Block(Counter):
    id: str = ""
    hex: Town
    size: str = "large"


@dataclass(frozen=True)
class State:
    date: Date | None = None


@dataclass(frozen=True)
class March:
    units: tuple[UnitId, ...]
    path: tuple[Hex, ...]


@dataclass(frozen=True)
class Dice:
    attacker: tuple[int, ...]
    defender: tuple[int, ...]


def moves(position, moves: tuple[March, ...], dice: Dice | None = None):
    cost = sum(len(march.units) * len(march.path) for march in moves)
    return Answer({"cost": cost, "lead": sum(dice.attacker) - sum(dice.defender) if dice else 0}, ())


def calendar(position, from_: Date, to: Date):
    return Answer({"turns": to.month - from_.month + 1}, ())


def face(position, unit):
    paper = {"Blue": "#5f8fc4", "Red": "#c8503f"}[unit.side]
    if isinstance(unit, Block):
        return Face(paper, "#fff", f"{unit.size}-block", "", "", "", f"{unit.id}, {unit.size}")
    return Face(paper, "#fff", "infantry", "XX", unit.id, "4-6", unit.id)


def looks(*names):
    return {name: Feature(name.replace("-", " ").capitalize(), name) for name in names}


def toy_game(name, grid, unit_type=Counter):
    return register(
        Game(
            name=name,
            title=name,
            sides=("Blue", "Red"),
            grid=grid,
            legend=Legend(
                terrain=looks("clear", "rough", "mountain", "sea"),
                hexsides=looks("river", "border"),
                routes=looks("solid", "dashed", "dotted") if unit_type is Block else looks("road", "rail"),
                places=looks("port", "air-base", "city"),
                markers=looks("fort"),
                hexside_markers={},
                face=face,
            ),
            unit_type=unit_type,
            state_type=State,
            charts={},
            turns=range(1, 13),
            default_turn=1,
            implied_turn=lambda state: state.date and state.date.month,
            phases=(Phase("play", "Play"),),
            options={},
            questions={
                "moves": QuestionKind(moves, {"cost": int, "lead": int}),
                "calendar": QuestionKind(calendar, {"turns": int}),
            },
            layers={},
            flaws=lambda _: (),
            prepare=lambda position: position,
            next_action=None,
            free_play=None,
        )
    )


FLAT = toy_game("toy-flat", Grid(odd_columns_south=False))
POINTY = toy_game("toy-pointy", PointyGrid())
SHEETS = toy_game("toy-sheets", SheetGrid())
TOWNS = toy_game("toy-towns", Towns(), Block)

OLD_RULES = Overlay("old", "The old rules", "edition")
EDITION = register(replace(game_named("inchon"), name="toy-edition", base="inchon", overlays=(OLD_RULES,)))

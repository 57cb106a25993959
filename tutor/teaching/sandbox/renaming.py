"""A counter or a town renamed everywhere in a scenario: on the table, in questions and picks, and in the words."""

import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from tutor.engine.board import Board
from tutor.engine.game import Game
from tutor.engine.grid import banks, hexside
from tutor.engine.position import AnyPosition
from tutor.engine.procedure import Pick
from tutor.engine.question import Question
from tutor.files.questions import arguments_of
from tutor.files.reader import keys_of
from tutor.files.scenario import Scenario
from tutor.teaching.sandbox.forms import item_of, role

T = TypeVar("T")

_WORDS = {"prompt", "say", "predict", "because", "explain", "hints", "text"}


class Renaming:
    def __init__(self, game: Game, kind: str, old: str, new: str) -> None:
        """`kind` is `unit` or `hex`."""
        self._game, self._kind, self._old, self._new = game, kind, old, new

    def _name(self, name: str) -> str:
        return self._new if name == self._old else name

    def _side(self, side: str) -> str:
        return hexside(*map(self._name, banks(side))) if "/" in side else self._name(side)

    def _words(self, text: str) -> str:
        """A very short name, such as A, may be an ordinary word."""
        whole = rf"(?<![\w/.]){re.escape(self._old)}(?![\w/]|\.\d)"
        return re.sub(whole, lambda _: self._new, text) if len(self._old) > 2 else text

    def _hinted(self, value: Any, hint: Any) -> Any:
        if isinstance(value, str):
            return self._name(value) if role(hint) == self._kind else value
        if isinstance(value, tuple | list | frozenset) and item_of(hint):
            return type(value)(self._hinted(item, item_of(hint)) for item in value)
        if is_dataclass(value) and not isinstance(value, type):
            keys = keys_of(type(value)).values()
            return replace(value, **{key.name: self._hinted(getattr(value, key.name), key.hint) for key in keys})
        return value

    def question(self, question: Question) -> Question:
        kind = self._game.questions[question.ask]
        hints = {key.name: key.hint for key in arguments_of(kind).values()}
        arguments = {name: self._hinted(value, hints[name]) for name, value in question.arguments.items()}
        expect = {key: self._hinted(value, kind.keys[key]) for key, value in question.expect.items()}
        expect = {key: sorted(value, key=str) if isinstance(value, list) else value for key, value in expect.items()}
        return replace(question, arguments=arguments, expect=expect)

    def _teaching(self, value: Any, name: str = "") -> Any:
        if isinstance(value, Question):
            return self.question(value)
        if isinstance(value, tuple):
            return tuple(self._teaching(item, name) for item in value)
        if isinstance(value, str):
            if name == {"unit": "units", "hex": "hexes"}[self._kind]:
                return self._name(value)
            return self._words(value) if name in _WORDS else value
        if is_dataclass(value) and not isinstance(value, type) and name != "position":
            names = ("units", "hexes") if isinstance(value, Pick) else [field.name for field in fields(value)]
            return replace(value, **{name: self._teaching(getattr(value, name), name) for name in names})
        return value

    def _keyed(self, mapping: Mapping[str, Any]) -> dict[str, Any]:
        return {self._name(key): value for key, value in mapping.items()}

    def _board(self, board: Board) -> Board:
        return replace(
            board,
            terrain=self._keyed(board.terrain),
            hexsides={kind: tuple(map(self._side, sides)) for kind, sides in board.hexsides.items()},
            routes={kind: tuple(tuple(map(self._name, c)) for c in chains) for kind, chains in board.routes.items()},
            places={kind: frozenset(map(self._name, where)) for kind, where in board.places.items()},
            labels=self._keyed(board.labels),
            sites=self._keyed(board.sites),
            name="",
            cut_from="",
        )

    def position(self, position: AnyPosition) -> AnyPosition:
        units = [self._hinted(unit, None) for unit in position.units.values()]
        if self._kind == "unit":
            units = [replace(unit, id=self._name(unit.id)) for unit in units]
        else:
            markers = {kind: tuple(map(self._side, where)) for kind, where in position.markers.items()}
            position = position.but(
                board=self._board(position.board), control=self._keyed(position.control), markers=markers
            )
        return position.but(units={unit.id: unit for unit in units}, state=self._hinted(position.state, None))

    def is_taken_in(self, position: AnyPosition) -> bool:
        """Is something there already called by the new name?"""
        return self._new in (position.units if self._kind == "unit" else position.board)

    def within(self, record: T) -> T:
        """Any record that holds picks, questions or words."""
        renamed: T = self._teaching(record)
        return renamed

    def scenario(self, scenario: Scenario) -> Scenario:
        return replace(self.within(scenario), position=self.position(scenario.position))

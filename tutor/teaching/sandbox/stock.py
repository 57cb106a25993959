"""What the sandbox starts from: a game's blank map, and its typical counters, taken from its shipped scenarios."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import MISSING, fields, replace
from functools import cache
from pathlib import Path
from typing import Any

from tutor import games
from tutor.engine.game import Game
from tutor.engine.grid import Towns
from tutor.engine.look import Face
from tutor.engine.position import AnyPosition
from tutor.files.course import courses
from tutor.files.faults import BadInput
from tutor.files.reader import keys_of
from tutor.files.reading import parse_scenario, read_scenario
from tutor.files.scenario import Scenario
from tutor.files.shipped import shipped_scenarios
from tutor.files.writing import write_value
from tutor.teaching.sandbox.forms import base, words_of
from tutor.teaching.wording import titled

MOST_KINDS = 8
"""For each side."""
_FILES_READ = 16
_LARGEST_FILE = 12_000


def first_game() -> Game:
    """The easiest that is played on hexes. An export of some games may have none such."""
    easiest_first = [name for name in courses() if name in games.NAMES] or games.names()
    on_hexes = (name for name in easiest_first if games.game_named(name).grid.noun == "hex")
    return games.game_named(next(on_hexes, easiest_first[0]))


def game_choices() -> tuple[tuple[str, str], ...]:
    """Each game's name and title, without loading it."""
    return tuple((name, courses()[name].title if name in courses() else titled(name)) for name in games.names())


def blank(game: Game, shipped_map: str = "") -> Scenario:
    given: dict[str, Any] = {"game": game.name}
    if shipped_map:
        given["map"] = shipped_map
    elif isinstance(game.grid, Towns):
        given["map"] = {"towns": list("ABCD"), "routes": {next(iter(game.legend.routes)): [list("ABCD")]}}
    else:
        far = (6, 10) if game.grid.pointy else (10, 6)
        given["map"] = {"corners": [game.grid.name(1, 1), game.grid.name(*far)]}
    return parse_scenario(write_value(given))


def defaults(record: Any) -> dict[str, Any]:
    """A dataclass's fields that have defaults, with those."""
    found = {f.name: f.default if f.default_factory is MISSING else f.default_factory() for f in fields(record)}
    return {name: value for name, value in found.items() if value is not MISSING}


@cache
def palette(game: Game) -> tuple[tuple[Any, Face], ...]:
    """The commonest counter of each of the commonest kinds, with its face."""
    files = shipped_scenarios(game.name) or (shipped_scenarios(game.base) if game.base else {})
    paths = [path for path in files.values() if path.stat().st_size <= _LARGEST_FILE] or list(files.values())[:1]
    kinds: dict[tuple[str, ...], list[tuple[Any, Face]]] = {}
    for path in _varied(paths):
        with suppress(BadInput):
            position = read_scenario(path).position
            for unit in position.units.values() if position.game.unit_type is game.unit_type else ():
                face = game.legend.face(position, unit)
                if not face.badges and not face.reduced:
                    kinds.setdefault((unit.side, face.symbol, face.size), []).append((unit, face))
    common = sorted(kinds.values(), key=len, reverse=True)
    found = []
    for side in game.sides:
        mine = [_typical(alike) for alike in common if alike[0][0].side == side][:MOST_KINDS]
        found += mine or _plain(game, side)
    return tuple((unit, replace(face, label="" if face.label == unit.id else face.label)) for unit, face in found)


def _varied(paths: list[Path]) -> list[Path]:
    """Reading every file would be slow. A spread shows what is common, and the fullest add the rarer kinds."""
    fullest = sorted(paths, key=lambda path: len(set(re.findall(rb"side: [^}]*?type: [\w-]+", path.read_bytes()))))
    return list(dict.fromkeys(paths[:: len(paths) // _FILES_READ + 1] + fullest[-_FILES_READ // 2 :]))


def _typical(alike: list[tuple[Any, Face]]) -> tuple[Any, Face]:
    factors, plain = Counter(face.factors for _, face in alike), defaults(alike[0][0])
    return min(
        alike, key=lambda pair: (-factors[pair[1].factors], sum(getattr(pair[0], n) != v for n, v in plain.items()))
    )


def _plain(game: Game, side: str) -> list[tuple[Any, Face]]:
    """A counter with every default, for a side that no scenario shows."""
    position = blank(game).position
    given: dict[str, Any] = {
        key.name: next(iter(words_of(key.hint, position)), 1 if base(key.hint) is int else "")
        for key in keys_of(game.unit_type).values()
        if key.required
    }
    unit = game.unit_type(**given | {"id": side, "side": side, "hex": next(iter(position.board.terrain))})
    return [(unit, game.legend.face(position.with_units([unit]), unit))]


def printed_fields(position: AnyPosition, unit: Any) -> set[str]:
    """The fields that show on this counter: those whose change changes its face."""

    def look(unit: Any) -> Face:
        return replace(position.game.legend.face(position, unit), description="", paper="", ink="")

    found, now = {"id", "side"}, look(unit)
    for key in keys_of(position.game.unit_type).values():
        value = getattr(unit, key.name)
        others = [word for word in words_of(key.hint, position) if word != value]
        if base(key.hint) is bool:
            others = [not value]
        elif base(key.hint) is int:
            others = [2 if value == 1 else 1]
        with suppress(LookupError, ValueError):  # A game need not be able to draw a counter that it would refuse.
            if key.name not in found and any(look(replace(unit, **{key.name: other})) != now for other in others):
                found.add(key.name)
    return found

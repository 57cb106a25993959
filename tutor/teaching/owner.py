"""Whose components this process plays with. Each open page has a process to itself, so one visitor's reach no other.

They come from the visitor's browser, or else from the folder that TUTOR_COMPONENTS names. Until there are any, nothing
that reads them is imported.
"""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.files.faults import BadInput, Fault

if TYPE_CHECKING:
    from tutor.engine.game import Game
    from tutor.engine.position import AnyPosition
    from tutor.files.components import Components
    from tutor.files.scenario import Scenario

VARIABLE = "TUTOR_COMPONENTS"
_from_browser: dict[str, str] = {}


def adopt(stored: Mapping[str, str]) -> None:
    """Takes what a browser keeps: a file's text for each game."""
    _from_browser.clear()
    _from_browser.update(stored)


def adopted() -> dict[str, str]:
    return dict(_from_browser)


@lru_cache(maxsize=8)
def _parsed(game: Game, text: str) -> Components:
    from tutor.files.components import parse_components

    return parse_components(text, f"Your {game.title} components in this browser", game)


@cache
def _in_folder(game: Game, root: Path) -> Components:
    from tutor.files.components import read_folder

    if not root.is_dir():
        raise BadInput([Fault(VARIABLE, f"there is no folder {root}")])
    return read_folder(game, root / game.name)


def has_folder() -> bool:
    return bool(os.environ.get(VARIABLE))


def components_of(game: Game, stored: Mapping[str, str] = _from_browser) -> Components | None:
    """Raises BadInput if they cannot be read."""
    if text := stored.get(game.name):
        found = _parsed(game, text)
    elif root := os.environ.get(VARIABLE):
        found = _in_folder(game, Path(root).expanduser())
    else:
        return None
    return found if found.sheets else None


def components_text(game: Game) -> str:
    """For work that takes them in, so that `brought_up_to_date` can later tell them from its author's own values."""
    if (components := components_of(game)) is None:
        return ""
    from tutor.files.components import write_components

    return write_components(components)


def brought_up_to_date(position: AnyPosition, made_with: str) -> AnyPosition:
    """With the owner's corrections since `components_text` gave `made_with`."""
    game = position.game
    if made_with in ("", components_text(game)):
        return position
    from tutor.files.components import Components
    from tutor.teaching.corrections import corrected

    try:
        earlier = _parsed(game, made_with)
    except BadInput:
        return position
    return corrected(position, earlier, components_of(game) or Components(game))


def owned(scenario: Scenario) -> Scenario:
    """With the owner's components, as far as its point allows."""
    if (components := components_of(scenario.position.game)) is None:
        return scenario
    from tutor.teaching.apply_components import fitted

    return fitted(scenario, components)

"""A rules tutor for board wargames.

`load` gives a `Position`, to ask about and edit; its `start` gives a `Game`, to play; both answer with a `Ruling`.
`fight` and `play_out` repeat a battle or a game. `watch`, `explore`, `battle`, `check` and the rest put an activity on
the page. Whatever is refused raises `BadInput`.

A scenario is a shipped name such as "inchon/zones/slip", a path, a file's text, a dict of its keys, or a `Position`.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tutor.api.game import Game, Pending, resume
    from tutor.api.position import Position, load, scenarios
    from tutor.api.ruling import Ruling
    from tutor.api.trials import fight, play_out
    from tutor.engine.procedure import Pick
    from tutor.files.faults import BadInput
    from tutor.notebook import (
        battle,
        browse,
        calculator,
        campaign,
        check,
        checklist,
        class_drills,
        class_link,
        class_results,
        class_worksheet,
        compare,
        contents,
        drill,
        explore,
        first_move,
        gradebook,
        look_up,
        my_work,
        placement,
        play,
        present,
        review,
        sandbox,
        switch,
        table,
        umpire,
        unit,
        watch,
        your_game,
    )

__all__ = [
    "BadInput",
    "Game",
    "Pending",
    "Pick",
    "Position",
    "Ruling",
    "battle",
    "browse",
    "calculator",
    "campaign",
    "check",
    "checklist",
    "class_drills",
    "class_link",
    "class_results",
    "class_worksheet",
    "compare",
    "contents",
    "drill",
    "explore",
    "fight",
    "first_move",
    "gradebook",
    "load",
    "look_up",
    "my_work",
    "placement",
    "play",
    "play_out",
    "present",
    "resume",
    "review",
    "sandbox",
    "scenarios",
    "switch",
    "table",
    "umpire",
    "unit",
    "watch",
    "your_game",
]

_HOMES = {
    "Game": "tutor.api.game",
    "Pending": "tutor.api.game",
    "resume": "tutor.api.game",
    "Position": "tutor.api.position",
    "load": "tutor.api.position",
    "scenarios": "tutor.api.position",
    "Ruling": "tutor.api.ruling",
    "fight": "tutor.api.trials",
    "play_out": "tutor.api.trials",
    "Pick": "tutor.engine.procedure",
    "BadInput": "tutor.files.faults",
}
"""The other names are in tutor.notebook."""


def __getattr__(name: str) -> Any:
    """Each name is imported when it is first used, so that a command or a server starts quickly."""
    if name not in __all__:
        raise AttributeError(f"module 'tutor' has no attribute '{name}'")
    return getattr(import_module(_HOMES.get(name, "tutor.notebook")), name)


def __dir__() -> list[str]:
    return __all__

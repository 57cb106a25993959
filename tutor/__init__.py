"""A rules tutor for board wargames. These are the functions that a notebook calls.

A scenario is a file's path, a shipped name such as "inchon/zones/stop", or what `load` returned.
"""

from tutor.notebook import (
    battle,
    browse,
    campaign,
    check,
    class_drills,
    class_link,
    class_results,
    class_worksheet,
    compare,
    contents,
    drill,
    explore,
    load,
    look_up,
    play,
    present,
    review,
    sandbox,
    switch,
    umpire,
    watch,
    your_game,
)

__all__ = [
    "battle",
    "browse",
    "campaign",
    "check",
    "class_drills",
    "class_link",
    "class_results",
    "class_worksheet",
    "compare",
    "contents",
    "drill",
    "explore",
    "load",
    "look_up",
    "play",
    "present",
    "review",
    "sandbox",
    "switch",
    "umpire",
    "watch",
    "your_game",
]

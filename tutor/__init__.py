"""A rules tutor for board wargames. These are the functions that a notebook calls.

A scenario is a file's path, a shipped name such as "inchon/zones/stop", or what `load` returned.
"""

from tutor.notebook import (
    battle,
    campaign,
    check,
    contents,
    drill,
    explore,
    load,
    look_up,
    play,
    present,
    review,
    sandbox,
    umpire,
    watch,
)

__all__ = [
    "battle",
    "campaign",
    "check",
    "contents",
    "drill",
    "explore",
    "load",
    "look_up",
    "play",
    "present",
    "review",
    "sandbox",
    "umpire",
    "watch",
]

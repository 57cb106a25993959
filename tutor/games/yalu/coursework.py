"""Yalu, as the teaching layer sees it."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from tutor.engine.coursework import Coursework, Misreading, Topic
from tutor.games.yalu.components import forces
from tutor.games.yalu.drills import combat, morale, movement, retreats, stacking, supply, support, zones
from tutor.games.yalu.drills.turn import UMPIRED, play_turn
from tutor.games.yalu.fixes import candidate_fixes, question_for
from tutor.games.yalu.misreadings import MISREADINGS
from tutor.games.yalu.retreat import legal_paths
from tutor.games.yalu.supply import in_supply
from tutor.games.yalu.zones import zone

_TOPICS = tuple(module.TOPIC for module in (supply, stacking, zones, movement, combat, retreats, support, morale))
_SHORTCUTS: dict[tuple[str, str], Callable[..., object]] = {
    ("zoc", "hexes"): lambda position, side: zone(position, side),
    ("supply", "supplied"): lambda position, unit: in_supply(position, position.units[unit]),
    ("cut-off", "hexes"): lambda position, side: {u.hex for u in forces(position, side) if not in_supply(position, u)},
    ("retreats", "hexes"): lambda position, unit: {path[-1] for path in legal_paths(position, position.named([unit]))},
}


def _narrowed(topic: Topic, misreadings: Mapping[str, Misreading]) -> Topic:
    makers = (replace(m, catches=tuple(name for name in m.catches if name in misreadings)) for m in topic.makers)
    return replace(topic, makers=tuple(maker for maker in makers if maker.catches))


def coursework_of(misreadings: Mapping[str, Misreading]) -> Coursework:
    """An edition's coursework: the drills and turns that its own misreadings call for."""
    return Coursework(
        misreadings=misreadings,
        topics={topic.name: _narrowed(topic, misreadings) for topic in _TOPICS},
        shortcuts=_SHORTCUTS,
        play_turn=play_turn,
        umpired=tuple(name for name in UMPIRED if name in misreadings),
        candidate_fixes=candidate_fixes,
        question_for=question_for,
    )


COURSEWORK = coursework_of(MISREADINGS)

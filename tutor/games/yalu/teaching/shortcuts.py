"""Answers that drills need often, without the cost of wording their reasons."""

from collections.abc import Callable

from tutor.games.yalu.model.state import forces
from tutor.games.yalu.rules.retreat import legal_paths
from tutor.games.yalu.rules.supply import in_supply
from tutor.games.yalu.rules.zones import zone
from tutor.kit.questions import supply_shortcuts

SHORTCUTS: dict[tuple[str, str], Callable[..., object]] = {
    ("zoc", "hexes"): lambda position, side: zone(position, side),
    **supply_shortcuts(in_supply, forces),
    ("retreats", "hexes"): lambda position, unit: {path[-1] for path in legal_paths(position, position.named([unit]))},
}

"""Where a game's maps, charts and scenarios are: in its own folder, or else in that of the game that it is an edition of."""

from pathlib import Path

from tutor import games
from tutor.engine.game import Game
from tutor.files.shipped import scenarios_root, shipped_scenario


def folders_of(game: Game) -> list[Path]:
    own = game.folder or scenarios_root(game.name) / game.name
    return [own, *folders_of(games.game_named(game.base))] if game.base else [own]


def game_file(game: Game, name: str) -> Path:
    """A file such as charts/combat.csv. Where no folder has it, the path that it would have in the game's own."""
    paths = [folder / name for folder in folders_of(game)]
    return next((path for path in paths if path.is_file()), paths[0])


def shared_scenario(name: str) -> tuple[Game, Path] | None:
    """For a name such as yalu-classic/zones/slip, that edition and its base game's file of the same name."""
    first, _, rest = name.strip().lower().partition("/")
    if not rest or first not in games.names_to_match(first) or not (game := games.game_named(first)).base:
        return None
    path = shipped_scenario(f"{game.base}/{rest}")
    return (game, path) if path else None

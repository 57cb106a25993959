"""Tells what the computer has done: losses and arrivals first, then its battles, and last its moves."""

from collections.abc import Iterable, Sequence

from tutor.engine.playthrough import Entry
from tutor.engine.position import AnyPosition
from tutor.engine.words import counted, listed
from tutor.games import advice_for, briefing_for

_MOST_NAMES = 8
_MOST_DEEDS = 5
_MOST_MOVES = 2


def _few(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMES + 1:
        return listed([*names[:_MOST_NAMES], f"{len(names) - _MOST_NAMES} others"])
    return listed(names)


def _names(view: AnyPosition, side: str, ids: Iterable[str]) -> str:
    """Counters that the reader cannot see are left out."""
    is_force = briefing_for(view.game.name).is_force
    return _few([unit.id for unit in view.named(ids) if unit.side == side and is_force(unit)])


def changes(before: AnyPosition, after: AnyPosition, viewer: str) -> list[str]:
    game = after.game
    then, now = (game.view(position, viewer) if viewer else position for position in (before, after))
    face = game.legend.face
    changed = [unit for unit in now.units.values() if unit.id in then.units and unit is not then.units[unit.id]]
    weakened = [u.id for u in changed if face(now, u).reduced and not face(then, then.units[u.id]).reduced]
    gone, waiting = [id_ for id_ in before.units if id_ not in after.units], briefing_for(game.name).waiting(after)
    kinds = (
        ("Lost or withdrawn", then, [id_ for id_ in gone if id_ not in waiting]),
        ("Off the map for now", then, [id_ for id_ in gone if id_ in waiting]),
        ("Weakened", now, weakened),
        ("New on the map", now, [id_ for id_ in after.units if id_ not in before.units]),
    )
    found = ((title, side, _names(view, side, ids)) for title, view, ids in kinds for side in game.sides)
    return [f"**{title}, {side}:** {names}." for title, side, names in found if names]


def is_move(entry: Entry, game: str) -> bool:
    return bool(entry.pick and entry.pick.verb in advice_for(game).verbs.move)


def _told_once(entries: Iterable[Entry]) -> list[str]:
    """One line for the counters that did the same for the same reason."""
    doers: dict[str, list[str]] = {}
    for entry in entries:
        name = entry.pick.units[0] if entry.pick and entry.pick.units else ""
        doer = name if entry.why.startswith(f"{name} ") else ""
        doers.setdefault(entry.why.removeprefix(doer), []).append(doer)
    lines = []
    for deed, names in doers.items():
        first, *rest = dict.fromkeys(names)
        lines.append(f"{first}{deed} Likewise {_few(rest)}." if rest else first + deed)
    return lines


def deeds(entries: Sequence[Entry], game: str) -> list[str]:
    """The computer's own reasons, those for its attacks first."""
    attacks = advice_for(game).verbs.attack
    told = [entry for entry in entries if entry.why and entry.pick and (entry.pick.units or entry.pick.hexes)]
    told.sort(key=lambda entry: not (entry.pick and entry.pick.verb in attacks))
    moves = list(dict.fromkeys(entry.why for entry in told if is_move(entry, game)))
    others = _told_once(entry for entry in told if not is_move(entry, game))
    lines, in_log = others[:_MOST_DEEDS], []
    if len(moves) > _MOST_MOVES:
        in_log.append(f"its {len(moves)} moves")
    else:
        lines += moves
    if len(others) > _MOST_DEEDS:
        in_log.append(counted(len(others) - _MOST_DEEDS, "other decision"))
    return [*lines, f"The **Log** explains {listed(in_log)}."] if in_log else lines

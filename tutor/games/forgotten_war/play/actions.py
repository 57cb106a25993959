"""What this game's actions share, on top of the kit: whose counters may be picked, and how a pick is read."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Pick
from tutor.engine.ruling import Ruling, verdict
from tutor.engine.sketches import tinted
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.phases import acting
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.citing import bars
from tutor.kit.menu import Action, Menu, on_offer

T = TypeVar("T")
TOKENS_OR_ALL = "Tokens (0 for all)"


def choosing(hexes: Iterable[Hex]) -> Callable[[Pick], Marks]:
    """Tints the hexes on offer, and shows which one is picked while the button waits."""
    open_ = tuple(hexes)
    return lambda pick: tinted(h for h in open_ if h not in pick.hexes) | tinted(pick.hexes, "picked")


def acting_only(position: Pos, *menu: Menu) -> list[Action]:
    """The same actions, refusing first a pick of no counters, or of the other side's."""

    def check(action: Action, pick: Pick) -> Ruling[bool]:
        if not pick.units:
            return verdict([bars("2.3", "Pick a counter first.")])
        if theirs := ids(unit for unit in position.named(pick.units) if unit.side != acting(position)):
            return verdict([bars("2.3", f"Only the {acting(position)} side acts just now.", units=theirs)])
        return action.check(pick)

    return [a if a.group == "none" else replace(a, check=partial(check, a)) for a in on_offer(menu)]


def at_target(rule: Callable[[Pos, Sequence[Unit], Hex], T]) -> Callable[[Pos, Pick], T]:
    """For `pick_action`: the rule gets the counters and the hex."""
    return lambda position, pick: rule(position, position.named(pick.units), pick.hexes[0])


def with_tokens(rule: Callable[[Pos, Sequence[Unit], Hex, int], T]) -> Callable[[Pos, Pick], T]:
    """Likewise, and then the number."""
    return lambda position, pick: rule(position, position.named(pick.units), pick.hexes[0], pick.number)


def of_store(rule: Callable[[Pos, Unit, int], T]) -> Callable[[Pos, Pick], T]:
    """Likewise, with one counter and the number."""
    return lambda position, pick: rule(position, position.units[pick.units[0]], pick.number)


def together_or_alone(units: Sequence[Unit]) -> Iterable[tuple[str, ...]]:
    """The groups worth trying."""
    return dict.fromkeys((ids(units), *((unit.id,) for unit in units)))

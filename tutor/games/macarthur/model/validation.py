"""What cannot be on the table."""

from collections.abc import Iterable

from tutor.engine.game import Flaw
from tutor.engine.grid import Hex
from tutor.games.macarthur.model.campaigns import campaign
from tutor.games.macarthur.model.charts import NUMBERED_CARDS, whole_deck
from tutor.games.macarthur.model.counters import Unit
from tutor.games.macarthur.model.phases import OWNERS, SET_UPS
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import held_by, is_sea


def _unit_flaws(position: Pos) -> Iterable[Flaw]:
    first: dict[Hex, Unit] = {}
    for unit in position.units.values():
        town, target = unit.hex, unit.attacking
        if not target and is_sea(position, town):
            yield Flaw(
                f"{unit.id} is in the landing area {town}: put it in a town, or say which it is 'attacking'", unit.id
            )
        elif not target and (other := first.setdefault(town, unit)).side != unit.side:
            yield Flaw(f"both sides are in {town}: {unit.id} is {unit.side}, and {other.id} is {other.side}", unit.id)
        elif target and (target not in position.board.neighbours[town] or is_sea(position, target)):
            yield Flaw(f"{unit.id} cannot be attacking {target}: no road leads there from {town}", unit.id)
        elif target and target in held_by(position, unit.side):
            yield Flaw(f"{unit.id} cannot be attacking {target}, which its own side holds", unit.id)
        elif target and any(u.attacking == target and u.side != unit.side for u in position.units.values()):
            yield Flaw(f"both sides are attacking {target}", unit.id)


def flaws(position: Pos) -> Iterable[Flaw]:
    yield from _unit_flaws(position)
    rules, deck = campaign(position), whole_deck(position)
    if position.turn > rules.turns:
        yield Flaw(f"the {rules.title} campaign has only {rules.turns} turns", key="turn")
    if position.phase in OWNERS and position.phase not in [phase.name for phase in SET_UPS[position.state.campaign]]:
        yield Flaw(f"the {rules.title} campaign has no phase '{position.phase}'", key="phase")
    if deck.total() != NUMBERED_CARDS:
        yield Flaw(f"the deck must have {NUMBERED_CARDS} cards beside Game Ends, not {deck.total()}", key="charts")
    if not all(0 <= points <= 99 for points in deck):
        yield Flaw("a card must be worth from 0 to 99 points", key="charts")


def prepare(position: Pos) -> Pos:
    """A set-up phase belongs to one side, and so do attacks under way."""
    attacking = {unit.side for unit in position.units.values() if unit.attacking}
    side = OWNERS.get(position.phase) or (attacking.pop() if len(attacking) == 1 else position.side)
    return position if side == position.side else position.but(side=side)

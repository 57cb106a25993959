"""When a UN unit runs rather than face the attack."""

from collections.abc import Sequence

from tutor.engine.advice import Decision
from tutor.engine.grid import Hex
from tutor.engine.procedure import Choice, Offer, Pick
from tutor.games.yalu.model.counters import COMMUNIST, Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.opponent.estimates import deadliness
from tutor.games.yalu.rules.attack_supply import asp_left, hex_price
from tutor.games.yalu.rules.bug_out import communists_beside, escapes
from tutor.games.yalu.rules.fire import Fire, FireKind
from tutor.games.yalu.rules.victory import counting_hexes
from tutor.games.yalu.rules.zones import zone

WORTH_RUNNING, WORTH_LEAVING_THE_LINE = 0.12, 0.4
"""How much less the chance of destruction must be: in North Korea, and on the ground that decides the game."""


def _peril(position: Pos, unit: Unit, kind: FireKind) -> float:
    firers = tuple(other for other in communists_beside(position, unit.hex) if not other.neutralized)
    return deadliness(position, Fire(firers, (unit,), kind)) if firers else 0


def _gauntlet(position: Pos, unit: Unit, path: Sequence[Hex]) -> float:
    """The worst fire that the run would draw."""
    there = (position.updating([unit.id], hex=h) for h in path if h in zone(position, COMMUNIST))
    return max((_peril(passing, passing.units[unit.id], "bug-out") for passing in there), default=0)


def bug_out(choice: Choice, offer: Offer) -> Decision | None:
    position: Pos = choice.position
    for unit in sorted(position.named(offer.units), key=lambda unit: -unit.cf):
        paid = asp_left(position) >= hex_price(position, unit.hex).value
        staying = _peril(position, unit, "supplied" if paid else "unsupplied")
        margin = WORTH_LEAVING_THE_LINE if unit.hex in counting_hexes(position) else WORTH_RUNNING
        if staying < margin:
            continue
        ways = sorted((_gauntlet(position, unit, path), path) for path in escapes(position, (unit,)).values())
        for running, path in ways:
            pick = Pick("bug-out", (unit.id,), path)
            if staying - running >= margin and choice.check(pick).value:
                return Decision(pick, f"{unit.id} bugs out to {path[-1]}, rather than be destroyed where it stands.")
    return None

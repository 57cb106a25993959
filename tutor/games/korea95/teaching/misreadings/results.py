"""Misreadings of losses and advances."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.ruling import Ruling
from tutor.engine.words import spelled
from tutor.games.korea95.model.counters import Party, Unit
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.rules.advance import (
    ADVANCE_AFTER_DE,
    WonCombat,
    advance_length,
    first_steps,
    in_second_echelon,
    obstacle,
)
from tutor.games.korea95.rules.attack import Battle
from tutor.games.korea95.rules.results import Losses, judge_losses, losses_due, printed_total
from tutor.games.korea95.rules.retreat import SHORT_RETREAT
from tutor.games.korea95.rules.supply import is_supplied

_TOPICS = ("results",)


def _all_attackers(
    usual: Callable[[Pos, Battle, str], Ruling[Losses]], position: Pos, battle: Battle, result: str
) -> Ruling[Losses]:
    everyone = printed_total(position, position.named(battle.attackers))
    return Ruling(Losses(everyone)) if result == "AE" else usual(position, battle, result)


def _all_defenders(
    usual: Callable[[Pos, Battle, str], Ruling[Losses]], position: Pos, battle: Battle, result: str
) -> Ruling[Losses]:
    found = usual(position, battle, result)
    return (
        Ruling(replace(usual(position, battle, "DE").value, attacker=found.value.attacker)) if result == "EX" else found
    )


def _as_they_fought(usual: Callable[[Pos, Iterable[Unit]], int], position: Pos, units: Iterable[Unit]) -> int:
    return usual(position, [u if is_supplied(position, u) else replace(u, cf=(u.cf + 1) // 2) for u in units])


def _guns_too(
    usual: Callable[[Pos, Sequence[Unit], int, Sequence[str]], Ruling[bool]],
    position: Pos,
    among: Sequence[Unit],
    due: int,
    names: Sequence[str],
) -> Ruling[bool]:
    guns = [unit for unit in position.named(names) if unit.is_artillery and unit not in among]
    return usual(position, [*among, *guns], due, names)


def _wading(
    usual: Callable[[Pos, WonCombat, Party, Hex, Hex], str], position: Pos, won: WonCombat, party: Party, a: Hex, b: Hex
) -> str:
    return usual(position, replace(won, target=b), party, a, b)


MISREADINGS = (
    Misreading(
        "ae-takes-every-attacker",
        "AE eliminates all the attackers",
        "7.5",
        _TOPICS,
        "You removed every attacker for an AE.",
        "AE is a loss, and not a wipe-out. The attacker removes units worth at least the defenders' printed total.",
        losses_due.amended(_all_attackers),
    ),
    Misreading(
        "exchange-takes-every-defender",
        "An exchange always eliminates the defenders",
        "7.5",
        _TOPICS,
        "You removed all the defenders, though they were the stronger side.",
        "In an exchange the side with the smaller printed total is eliminated. The other loses at least as much, whichever attacked.",
        losses_due.amended(_all_defenders),
    ),
    Misreading(
        "ax-is-an-exchange",
        "AX costs the defender too",
        "7.5",
        _TOPICS,
        "You took losses from the defenders for an AX.",
        f"In an AX only the attacker loses units. "
        f"The defenders retreat {spelled(SHORT_RETREAT)} hex, and lose only their militia.",
        losses_due.amended(lambda usual, p, battle, result: usual(p, battle, "EX" if result == "AX" else result)),
    ),
    Misreading(
        "losses-by-halved-values",
        "Losses go by the values that fought",
        "7.5",
        _TOPICS,
        "You counted an unsupplied unit at half its value for losses.",
        "Losses always go by printed values. Halving matters only to the odds.",
        printed_total.amended(_as_they_fought),
    ),
    Misreading(
        "support-pays-losses",
        "Supporting artillery may be lost instead",
        "7.63",
        _TOPICS,
        "You paid a loss with artillery that only gave support.",
        "Support from outside the battle suffers no result, and cannot pay for one. Losses come from the units that fought.",
        judge_losses.amended(_guns_too),
    ),
    Misreading(
        "advance-one-hex",
        "An advance is only into the vacated hex",
        "7.82",
        _TOPICS,
        "You stopped the advance in the defenders' hex.",
        f"The victors may go as many hexes as the losers had to retreat. "
        f"After a DE they may go {spelled(ADVANCE_AFTER_DE)}.",
        advance_length.amended(lambda usual, p, result: min(usual(p, result), 1)),
    ),
    Misreading(
        "only-attackers-advance",
        "Only units that attacked may advance",
        "7.81",
        _TOPICS,
        "You left the second echelon behind.",
        "Any unit stacked with the victorious attackers, or next to them, may advance too. It must not have made another attack.",
        in_second_echelon.amended(lambda usual, p, won, party: False),
    ),
    Misreading(
        "advance-any-way",
        "An advance may start in any direction",
        "7.83",
        _TOPICS,
        "You began the advance without going through the defenders' hex.",
        "An attacker's first hex is the one that the enemy left. The second echelon goes first to an attacker's hex, and then to that one.",
        first_steps.amended(lambda usual, p, won, party: []),
    ),
    Misreading(
        "advance-over-rivers",
        "An advance crosses any river",
        "7.83",
        _TOPICS,
        "You advanced over an unbridged river, beyond the defenders' hex.",
        "An advance may cross an unbridged river only into the defending hex. Anywhere else it needs a bridge.",
        obstacle.amended(_wading),
    ),
)

"""OCS 9.10 and 9.13: options, and exploit results."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import counted, listed
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.series.charts import Result
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.attack import Battle
from tutor.games.forgotten_war.rules.series.citing import says


class Borne(NamedTuple):
    """One side's part of a result, once it is taken."""

    position: Pos
    retreated: bool
    short: bool
    """It had too few steps for its options."""


def result_in_words(result: Result) -> Reason:
    def half(who: str, loss: int, options: int) -> str:
        parts = [f"loses {counted(loss, 'step')}"] if loss else []
        if options:
            parts.append(f"has {counted(options, 'option')}")
        return f"The {who} {listed(parts) or 'is unharmed'}."

    words = [
        half("attacker", result.attacker_loss, result.attacker_options),
        half("defender", result.defender_loss, result.defender_options),
    ]
    if result.dg:
        words.append("The defenders are disorganized.")
    return says("9.10", " ".join(words))


@part
def may_ignore_options(position: Pos, attacker: Borne) -> bool:
    return attacker.retreated or attacker.short


@part
def exploit_bar(position: Pos, battle: Battle, attackers: Sequence[Unit], retreated: bool) -> Reason | None:
    hexes = sorted({unit.hex for unit in attackers})
    if battle.kind == "overrun":
        return says("8.1e", "An overrun never earns an Exploit marker.")
    if position.phase == "exploitation":
        return says("9.13b", "Only an attack in the Combat Phase earns Exploit markers.")
    if retreated:
        return says("9.10d", "The attacker retreated, which cancels the exploit result.")
    if len(hexes) > 2 or position.board.distance(hexes[0], hexes[-1]) > 1:
        return says("9.13b", "No Exploit markers: the attack did not come from one hex, or two that touch.", hexes)
    return None


def earn_exploit(position: Pos, battle: Battle, attackers: Sequence[Unit], rating: int, retreated: bool) -> Ruling[Pos]:
    if refusal := exploit_bar(position, battle, attackers, retreated):
        return Ruling(position, (refusal,))
    earning = ids(u for u in position.named(battle.attackers) if u.marker != "dg" and u.ar >= rating)
    text = f"Attackers with AR {rating} or better that are not DG earn Exploit markers: {listed(earning) or 'none'}."
    return Ruling(position.updating(earning, marker="exploit"), (says("9.13", text, units=earning),))

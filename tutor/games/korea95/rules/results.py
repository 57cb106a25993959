"""7.5 and 13.2: what each combat result does."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Caveat, Reason, Ruling, fault, verdict
from tutor.engine.words import counted, listed, spelled
from tutor.games.korea95.model.counters import Unit, enemy_of
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.rules.attack import Battle, defenders, defending_militia
from tutor.games.korea95.rules.retreat import SHORT_RETREAT, retreat_length


@dataclass(frozen=True)
class Losses:
    """What a result costs each side, in printed values."""

    attacker: int = 0
    defender: int = 0
    wipes_out_defence: bool = False


@part
def printed_total(position: Pos, units: Iterable[Unit]) -> int:
    """Never halved, and without support."""
    return sum(unit.cf for unit in units)


@part
def losses_due(position: Pos, battle: Battle, result: str) -> Ruling[Losses]:
    side = enemy_of(battle.side(position))
    ours = printed_total(position, position.named(battle.attackers))
    units = printed_total(position, defenders(position, battle.target, side))
    town = defending_militia(position, battle.target, side)
    theirs = units + town
    defence = f"the defenders' printed {theirs}"
    militia: tuple[Reason, ...] = ()
    if town:
        defence += f" ({town} of it militia)"
        text = "Militia counts in the defenders' value, but pays no loss: it goes only when they all leave or die."
        militia = (Reason("13.2", text, (battle.target,)),)
    if result in ("AE", "AX"):
        then = (
            f"Then the defenders retreat {spelled(SHORT_RETREAT)} hex."
            if result == "AX"
            else "The defenders are unharmed."
        )
        caveat: Caveat = "our reading" if town and result == "AE" else ""
        short = f" Its own {ours} is less, so all its attackers go." if ours < theirs else ""
        text = f"{result}: the attacker loses units worth at least {defence}.{short} {then}"
        return Ruling(Losses(min(ours, theirs)), (Reason("7.5", text, caveat=caveat), *militia))
    if result == "EX":
        text = f"EX: the attackers' printed {ours} against {defence}. The smaller side is eliminated, "
        text += "and the other loses at least as much."
        return Ruling(Losses(min(ours, theirs), min(ours, units), ours >= units), (Reason("7.5", text), *militia))
    if result == "DE":
        return Ruling(Losses(0, units, True), (Reason("7.5", f"DE: all that defends {battle.target} is eliminated."),))
    who = "attackers" if result == "AR" else "defenders"
    text = f"{result}: the {who} retreat {counted(retreat_length(result), 'hex')}."
    return Ruling(Losses(), (Reason("7.5", text),))


@part
def judge_losses(position: Pos, among: Sequence[Unit], due: int, names: Sequence[str]) -> Ruling[bool]:
    if strangers := [unit for unit in position.named(names) if unit not in among]:
        rule = "7.63" if all(unit.is_artillery or unit.is_naval for unit in strangers) else "7.5"
        text = f"Losses come only from those that fought, never from their support: not {listed(ids(strangers))}."
        return verdict([fault(rule, text, units=ids(strangers))])
    total, due = printed_total(position, position.named(names)), min(due, printed_total(position, among))
    text = f"Those units' printed values come to {total}, and at least {due} must go."
    return verdict([Reason("7.5", text, units=tuple(names), fault=total < due)])


def least_lost(position: Pos, among: Sequence[Unit], due: int) -> int:
    """The printed value of the cheapest whole units that pay what is due."""
    totals = (sum(unit.cf for unit in position.named(names)) for names in ways_to_pay(position, among, due))
    return min(totals, default=0)


def ways_to_total(position: Pos, among: Sequence[Unit]) -> list[tuple[str, ...]]:
    """One way to reach each total with these units, the least first."""
    ways: dict[int, tuple[str, ...]] = {0: ()}
    for unit in sorted(among, key=lambda unit: unit.is_corps):
        value = printed_total(position, [unit])
        ways = {total + value: (*names, unit.id) for total, names in ways.items()} | ways
    return [ways[total] for total in sorted(ways)]


def ways_to_pay(position: Pos, among: Sequence[Unit], due: int) -> list[tuple[str, ...]]:
    """Those that are enough, and would not be without their last unit."""

    def total(names: Sequence[str]) -> int:
        return printed_total(position, position.named(names))

    return [names for names in ways_to_total(position, among) if total(names[:-1]) < due <= total(names)]

"""Battles: who fights, and with how many dice."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import listed, signed
from tutor.games.macarthur.model.counters import Force, Unit
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import attackers_of, garrison
from tutor.games.macarthur.model.words import die_count
from tutor.games.macarthur.rules import bataan, korea

Role = Literal["attacker", "defender"]
MOST_DICE = 5
BREAKOUT_DICE = 2


class Edge(NamedTuple):
    """Dice added, and dice taken away, whatever the force."""

    more: int = 0
    fewer: int = 0
    beyond: int = 0
    """Added after the limit on dice. None are, as we read the rules."""


@dataclass(frozen=True)
class Battle:
    town: Hex
    attackers: tuple[Unit, ...]
    defenders: tuple[Unit, ...]
    breakout: bool = False
    """The attackers are retreating from another battle."""

    def units(self, role: Role) -> tuple[Unit, ...]:
        return self.attackers if role == "attacker" else self.defenders


@part
def takes_part(position: Pos, unit: Unit) -> bool:
    return not unit.sheltering


def battle_for(position: Pos, town: Hex, breakout: bool = False) -> Battle:
    defenders = tuple(unit for unit in garrison(position, town) if takes_part(position, unit))
    return Battle(town, attackers_of(position, town), defenders, breakout)


@part
def mustered(position: Pos, units: Sequence[Unit]) -> Force:
    """Stacks on several roads are one force."""
    return Force.of(units)


@part
def earned_dice(position: Pos, force: Force) -> int:
    return force.total if position.state.campaign == "new-guinea" else force.large + force.small // 2


@part
def capped(position: Pos, count: int) -> int:
    return min(count, MOST_DICE)


@part
def dice_thrown(position: Pos, force: Force, edge: Edge) -> int:
    """A die that is lost comes off after the cap."""
    if not force.total:
        return 0
    return max(capped(position, earned_dice(position, force) + edge.more) + edge.beyond - edge.fewer, 0)


@part
def breakout_bonus(position: Pos) -> int:
    return BREAKOUT_DICE


@part
def most_dice_thrown(position: Pos) -> int:
    """By any force, with every addition."""
    return MOST_DICE


@part
def air_dice(position: Pos, battle: Battle, role: Role) -> Iterable[tuple[int, Reason]]:
    """Air control helps even a lone Small unit."""
    units = battle.units(role)
    for change, reason in bataan.air_support(position, units[0].side, battle.town):
        yield change, replace(reason, caveat="our reading") if change and Force.of(units) == (0, 1) else reason


def _changes(position: Pos, battle: Battle, role: Role) -> Iterable[tuple[int, Reason]]:
    if not (units := battle.units(role)):
        return
    if battle.breakout and role == "defender":
        bonus = breakout_bonus(position)
        yield bonus, Reason("breakout", f"Against a breakout, {battle.town} adds {die_count(bonus)}.", (battle.town,))
    yield from air_dice(position, battle, role)
    yield from korea.short_of_supply(position, units)
    yield from bataan.shut_out(position, units[0].side, battle.town)


@part
def edge_of(position: Pos, battle: Battle, role: Role) -> Edge:
    changes = [change for change, _ in _changes(position, battle, role)]
    return Edge(sum(c for c in changes if c > 0), -sum(c for c in changes if c < 0))


def earning(position: Pos, force: Force, units: Sequence[Unit] = ()) -> Reason:
    earned = earned_dice(position, force)
    if position.state.campaign == "new-guinea":
        rule, how = "new-guinea.battles", "in New Guinea every unit throws one"
    else:
        rule, how = "battles", "one for each Large, and one for each pair of Small"
    return Reason(rule, f"For {force}, {die_count(earned)}: {how}.", units=ids(units), amount=str(earned))


@part
def limit_lines(position: Pos, battle: Battle, role: Role, losses: list[Reason]) -> list[Reason]:
    """The last lines of a count: the limit on dice, if it bites, and after it the `losses`."""
    edge = edge_of(position, battle, role)
    wanted = earned_dice(position, mustered(position, battle.units(role))) + edge.more
    if not (over := wanted - capped(position, wanted)):
        return losses
    text = f"Nobody throws more than {MOST_DICE} dice."
    ours = edge.fewer or (battle.breakout and role == "defender")
    return [Reason("battles", text, amount=signed(-over), caveat="our reading" if ours else ""), *losses]


def count_dice(position: Pos, battle: Battle, role: Role) -> Ruling[int]:
    units, edge = battle.units(role), edge_of(position, battle, role)
    force, lines = mustered(position, units), list[Reason]()
    if len(origins := sorted({unit.hex for unit in units})) > 1:
        lines.append(Reason("battles", f"The stacks from {listed(origins)} count as one force.", tuple(origins)))
    lines.append(earning(position, force, units))
    if role == "defender" and (idle := [u for u in garrison(position, battle.town) if u not in units]):
        text = f"No dice come from the {Force.of(idle)} that retreated into {battle.town} this turn."
        lines.append(Reason("retreating", text, units=ids(idle)))
    changes = [(n, replace(reason, amount=signed(n) if n else "")) for n, reason in _changes(position, battle, role)]
    lines += [reason for n, reason in changes if n > 0]
    lines += limit_lines(position, battle, role, [reason for n, reason in changes if n <= 0])
    return Ruling(dice_thrown(position, force, edge), tuple(lines))


@part
def without_dice(position: Pos, battle: Battle | None) -> Ruling[bool]:
    """May a defended town be attacked by a force that would throw no dice? With no battle, by any such force."""
    if battle is None:
        return verdict([fault("battles", "An attack needs at least one die.", caveat="our reading")])
    text = f"The attack on {battle.town} would throw no dice, and an attack needs at least one."
    refusal = fault("battles", text, [battle.town], ids(battle.attackers), "our reading")
    return verdict([refusal, *count_dice(position, battle, "attacker").reasons])


def can_be_fought(position: Pos, battle: Battle) -> Ruling[bool]:
    """An attack needs a die, but for one that meets no resistance."""
    if barred := bataan.spared(position, battle.attackers[0].side, battle.town):
        return verdict([barred])
    if count_dice(position, battle, "attacker").value or not battle.defenders:
        return Ruling(True)
    if bataan.is_open_city(position, battle.town):
        text = f"{battle.town} is not defended, so even a force with no die may take it."
        return verdict([Reason("bataan.manila", text, (battle.town,), caveat="our reading")])
    return without_dice(position, battle)


ROLES: tuple[Role, ...] = ("attacker", "defender")

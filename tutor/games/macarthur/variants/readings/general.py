"""Other readings of the general rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.engine.words import spelled
from tutor.games.macarthur.model.counters import Force, Unit
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import is_sea
from tutor.games.macarthur.rules import battles, movement, retreating
from tutor.games.macarthur.rules.battles import MOST_DICE, ROLES, Battle, Edge, Role
from tutor.games.macarthur.rules.casualties import toll, units_lost
from tutor.games.macarthur.rules.movement import MOST_ON_ROAD
from tutor.games.macarthur.variants.readings.wording import reading, yours

EACH_TRIP = reading(
    "each-trip-counts",
    "movement",
    f"A unit that takes a road twice counts once among its {spelled(MOST_ON_ROAD)}.",
    "Each trip counts, so going there and back takes two places.",
)
EACH_TRIP.overlay.amends(movement.roads_used)(lambda usual, position, unit, trip: tuple(sorted((*unit.used, *trip))))
EACH_TRIP.overlay.amends(movement.load)(
    lambda usual, position, stack, road: usual(position, stack, road) + sum(road in unit.used for unit in stack)
)
EACH_TRIP.overlay.amends(movement.second_trip)(
    lambda usual, position, a, b: yours("movement", "A unit that takes a road again counts again")
)

NO_DICE = reading(
    "attack-with-no-dice",
    "battles",
    "An attack needs at least one die.",
    "A force with no die may still attack, with a total of 0.",
)


@NO_DICE.overlay.amends(battles.without_dice)
def _any_force(usual: Callable[..., Ruling[bool]], position: Pos, battle: Battle | None) -> Ruling[bool]:
    return verdict([yours("battles", "The attack throws no dice, for a total of 0")])


LARGE_INSTEAD = reading(
    "large-instead-of-small",
    "casualties",
    "With too few Small units, they all go first, and Large ones cover the rest.",
    "With too few Small units, Large ones go instead: one for each two casualties.",
)


def _too_few(position: Pos, force: Force, count: int) -> bool:
    return position.state.campaign != "new-guinea" and bool(force.large) and 0 < force.small < count


@LARGE_INSTEAD.overlay.amends(units_lost)
def _instead(usual: Callable[..., Force], position: Pos, force: Force, casualties: int) -> Force:
    if not _too_few(position, force, casualties):
        return usual(position, force, casualties)
    large = min(casualties // 2, force.large)
    return Force(large, min(casualties - 2 * large, force.small))


@LARGE_INSTEAD.overlay.amends(toll)
def _instead_said(
    usual: Callable[..., Ruling[Force]], position: Pos, who: str, force: Force, casualties: int
) -> Ruling[Force]:
    ruling = usual(position, who, force, casualties)
    text = f"{who} has too few Small units for {casualties} casualties, so Large ones cover two each: it loses {ruling.value}"
    return Ruling(ruling.value, (yours("casualties", text),)) if _too_few(position, force, casualties) else ruling


FIVE_IN_ALL = reading(
    "five-retreat-in-all",
    "retreating",
    f"{spelled(MOST_ON_ROAD).title()} units may retreat by each clear road.",
    f"Only {spelled(MOST_ON_ROAD)} units may retreat in all, however they split up.",
    "retreat-by-one-road",
)


@FIVE_IN_ALL.overlay.amends(retreating.most_retreating)
def _five(usual: Callable[..., Ruling[int]], position: Pos, roads: int) -> Ruling[int]:
    most = usual(position, min(roads, 1)).value
    return Ruling(most, (yours("retreating", f"Only {most} units can retreat in all, however many roads are clear"),))


DEFENDER_FIRST = reading(
    "defender-decides-first",
    "retreating",
    "After a tie, the attacker decides first whether to withdraw.",
    "The defender decides first.",
)
DEFENDER_FIRST.overlay.amends(retreating.tie_order)(
    lambda usual, position: Ruling(ROLES[::-1], (yours("retreating", "After a tie, the defender decides first"),))
)

SEVEN_DICE = reading(
    "breakout-dice-beyond-five",
    "breakout",
    f"A town's extra dice against a breakout stay within the limit of {spelled(MOST_DICE)}.",
    "They come on top of that limit.",
)
SEVEN_DICE.overlay.amends(battles.most_dice_thrown)(
    lambda usual, position: usual(position) + battles.breakout_bonus(position)
)


@SEVEN_DICE.overlay.amends(battles.edge_of)
def _on_top(usual: Callable[[Pos, Battle, Role], Edge], position: Pos, battle: Battle, role: Role) -> Edge:
    edge, bonus = usual(position, battle, role), battles.breakout_bonus(position)
    if battle.breakout and role == "defender" and battle.defenders:
        return edge._replace(more=edge.more - bonus, beyond=bonus)
    return edge


@SEVEN_DICE.overlay.amends(battles.limit_lines)
def _limit_spares_them(
    usual: Callable[[Pos, Battle, Role, list[Reason]], list[Reason]],
    position: Pos,
    battle: Battle,
    role: Role,
    losses: list[Reason],
) -> list[Reason]:
    lines = usual(position, replace(battle, breakout=False), role, losses)
    if battle.breakout and role == "defender":
        return [*lines, yours("breakout", "The extra dice against a breakout are outside the limit")]
    return lines


_Lost = Callable[[Pos, Battle], Ruling[tuple[Unit, ...]]]
BREAKOUT_TOTAL = reading(
    "breakout-needs-the-total",
    "breakout",
    "A breakout that wipes out the town's units gets in, whatever its total.",
    "The lower total eliminates it even then.",
)


@BREAKOUT_TOTAL.overlay.amends(retreating.lost_to_lower_total)
def _trapped(usual: _Lost, position: Pos, battle: Battle) -> Ruling[tuple[Unit, ...]]:
    if not battle.breakout:
        return usual(position, battle)
    return Ruling(
        battle.attackers, (yours("breakout", "The lower total eliminates the breakout, even with no defender left"),)
    )


WIPE_OUT = reading(
    "wipe-out-saves-landing",
    "landings",
    "The lower total eliminates a landing, even one that wipes out the defenders.",
    "A landing that wipes out the defenders gets ashore, whatever its total.",
)


@WIPE_OUT.overlay.amends(retreating.lost_to_lower_total)
def _ashore_anyway(usual: _Lost, position: Pos, battle: Battle) -> Ruling[tuple[Unit, ...]]:
    ruling = usual(position, battle)
    if battle.breakout or not ruling.value:
        return ruling
    return Ruling((), (yours("landings", "With no defender left, the landing succeeds in spite of its lower total"),))


HELPERS_LOST = reading(
    "helpers-lost-with-landing",
    "landings",
    "When a landing is thrown back, its helpers from the land retreat.",
    "They are lost with it.",
)


@HELPERS_LOST.overlay.amends(retreating.no_way_home)
def _all_lost(
    usual: Callable[[Pos, Battle, Sequence[Unit]], Reason | None], position: Pos, battle: Battle, stack: Sequence[Unit]
) -> Reason | None:
    if any(is_sea(position, unit.hex) for unit in battle.attackers):
        return yours(
            "landings", f"The landing has failed, with all its helpers: {stack[0].side} loses {Force.of(stack)}"
        )
    return usual(position, battle, stack)

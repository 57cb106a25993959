"""The other reading of each contested rule, for a table that plays it the other way."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from tutor.engine.components import Readings
from tutor.engine.position import Side
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.engine.words import counted, signed, spelled
from tutor.games.macarthur.model.counters import Force, Unit
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.rules import battles, korea, landings, reserves, retreating
from tutor.games.macarthur.rules.battles import MOST_DICE, Battle, Edge, Role
from tutor.games.macarthur.rules.casualties import toll, units_lost
from tutor.games.macarthur.rules.landings import LANDING_COST
from tutor.games.macarthur.rules.movement import MOST_ON_ROAD

READINGS = Readings()
_Changes = Iterable[tuple[int, Reason]]


def _yours(rule: str, text: str) -> Reason:
    return Reason(rule, f"{text} (your reading).")


NO_DICE = READINGS.add(
    "attack-with-no-dice",
    "battles",
    "An attack needs at least one die.",
    "A force with no die may still attack, with a total of 0.",
)


@NO_DICE.amends(battles.without_dice)
def _any_force(usual: Callable[..., Ruling[bool]], position: Pos, battle: Battle) -> Ruling[bool]:
    return verdict([_yours("battles", f"The attack on {battle.town} throws no dice, for a total of 0")])


LARGE_INSTEAD = READINGS.add(
    "large-instead-of-small",
    "casualties",
    "With too few Small units, they all go first, and Large ones cover the rest.",
    "With too few Small units, Large ones go instead: one for each two casualties.",
)


def _too_few(position: Pos, force: Force, count: int) -> bool:
    return position.state.campaign != "new-guinea" and bool(force.large) and 0 < force.small < count


@LARGE_INSTEAD.amends(units_lost)
def _instead(usual: Callable[..., Force], position: Pos, force: Force, casualties: int) -> Force:
    if not _too_few(position, force, casualties):
        return usual(position, force, casualties)
    large = min(casualties // 2, force.large)
    return Force(large, min(casualties - 2 * large, force.small))


@LARGE_INSTEAD.amends(toll)
def _instead_said(
    usual: Callable[..., Ruling[Force]], position: Pos, who: str, force: Force, casualties: int
) -> Ruling[Force]:
    ruling = usual(position, who, force, casualties)
    text = f"{who} has too few Small units for {casualties} casualties, so Large ones cover two each: it loses {ruling.value}"
    return Ruling(ruling.value, (_yours("casualties", text),)) if _too_few(position, force, casualties) else ruling


FIVE_IN_ALL = READINGS.add(
    "five-retreat-in-all",
    "retreating",
    f"{spelled(MOST_ON_ROAD).title()} units may retreat by each clear road.",
    f"Only {spelled(MOST_ON_ROAD)} units may retreat in all, however they split up.",
    "retreat-by-one-road",
)


@FIVE_IN_ALL.amends(retreating.most_retreating)
def _five(usual: Callable[..., Ruling[int]], position: Pos, roads: int) -> Ruling[int]:
    most = usual(position, min(roads, 1)).value
    return Ruling(most, (_yours("retreating", f"Only {most} units can retreat in all, however many roads are clear"),))


BEFORE_LIMIT = READINGS.add(
    "die-lost-before-limit",
    "korea.supplies",
    f"A lost die comes off after the limit of {spelled(MOST_DICE)}, here and in Bataan.",
    f"A lost die comes off before the limit of {spelled(MOST_DICE)}, so a big force still throws {spelled(MOST_DICE)}.",
)


@BEFORE_LIMIT.amends(battles.dice_thrown)
def _before(usual: Callable[..., int], position: Pos, force: Force, edge: Edge) -> int:
    return max(usual(position, force, Edge(edge.more - edge.fewer)), 0)


@BEFORE_LIMIT.amends(battles.limit_lines)
def _limit_last(
    usual: Callable[..., list[Reason]], position: Pos, battle: Battle, role: Role, losses: list[Reason]
) -> list[Reason]:
    lines, edge = usual(position, battle, role, losses), battles.edge_of(position, battle, role)
    if not edge.fewer or lines == losses:
        return lines
    force = battles.mustered(position, battle.units(role))
    over = battles.earned_dice(position, force) + edge.more - edge.fewer - battles.dice_thrown(position, force, edge)
    last = _yours("battles", f"The limit of {battles.MOST_DICE} dice comes last")
    return [*losses, replace(last, amount=signed(-over) if over else "")]


ONE_LINE = READINGS.add(
    "one-line-supplies-all",
    "korea.supplies",
    "A force loses a die if any of its stacks is cut off.",
    "A force keeps its dice if any of its stacks is in supply.",
)


@ONE_LINE.amends(korea.short_of_supply)
def _one_line(usual: Callable[..., _Changes], position: Pos, units: Sequence[Unit]) -> _Changes:
    fed = {korea.trace(position, unit).value for unit in units}
    if len(fed) > 1:
        return [(0, _yours("korea.supplies", "One stack has a line north, which supplies the whole force"))]
    return usual(position, units)


FREE_DROPS = READINGS.add(
    "drops-are-free",
    "new-guinea.reserves",
    f"A drop costs {counted(LANDING_COST, 'point')}, like a landing.",
    "A drop costs no points.",
)
FREE_DROPS.amends(landings.drop_cost)(
    lambda usual, position: Ruling(0, (_yours("new-guinea.reserves", "That ends its move, but costs no points"),))
)

TURN_24 = READINGS.add(
    "reserves-from-turn-24",
    "bataan.reserves",
    f"The Japanese first throw for reserves on turn {reserves.LATE_RESERVES}, when the Allies need their pack a third time.",
    "They first throw on turn 24, as soon as the Allied pack has run out twice.",
)


@TURN_24.amends(reserves.draft_for)
def _sooner(usual: Callable[..., reserves.Draft | None], position: Pos, side: Side) -> reserves.Draft | None:
    draft = usual(position, side)
    return draft._replace(first_turn=24) if draft and position.state.campaign == "bataan" else draft


TURN_24.amends(reserves.late_start)(
    lambda usual, position, side, turn: _yours("bataan.reserves", f"{side} first throws for reserves on turn {turn}")
)

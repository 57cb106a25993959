"""Other readings of each campaign's own rules."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from tutor.engine.position import Side
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import counted, signed, spelled
from tutor.games.macarthur.model.counters import RED, Force, Unit
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.rules import bataan, battles, korea, landings, reserves, set_up
from tutor.games.macarthur.rules.battles import MOST_DICE, Battle, Edge, Role
from tutor.games.macarthur.rules.landings import LANDING_COST
from tutor.games.macarthur.variants.readings.wording import reading, yours

_Changes = Iterable[tuple[int, Reason]]

BEFORE_LIMIT = reading(
    "die-lost-before-limit",
    "korea.supplies",
    f"A lost die comes off after the limit of {spelled(MOST_DICE)}, here and in Bataan.",
    f"A lost die comes off before the limit of {spelled(MOST_DICE)}, so a big force still throws {spelled(MOST_DICE)}.",
)


@BEFORE_LIMIT.overlay.amends(battles.dice_thrown)
def _before(usual: Callable[..., int], position: Pos, force: Force, edge: Edge) -> int:
    return max(usual(position, force, Edge(edge.more - edge.fewer, beyond=edge.beyond)), 0)


@BEFORE_LIMIT.overlay.amends(battles.limit_lines)
def _limit_last(
    usual: Callable[..., list[Reason]], position: Pos, battle: Battle, role: Role, losses: list[Reason]
) -> list[Reason]:
    lines, edge = usual(position, battle, role, losses), battles.edge_of(position, battle, role)
    if not edge.fewer or lines == losses:
        return lines
    force = battles.mustered(position, battle.units(role))
    over = (
        battles.earned_dice(position, force)
        + edge.more
        + edge.beyond
        - edge.fewer
        - battles.dice_thrown(position, force, edge)
    )
    last = yours("battles", f"The limit of {battles.MOST_DICE} dice comes last")
    return [*losses, replace(last, amount=signed(-over) if over else "")]


ONE_LINE = reading(
    "one-line-supplies-all",
    "korea.supplies",
    "A force loses a die if any of its stacks is cut off.",
    "A force keeps its dice if any of its stacks is in supply.",
)


@ONE_LINE.overlay.amends(korea.short_of_supply)
def _one_line(usual: Callable[..., _Changes], position: Pos, units: Sequence[Unit]) -> _Changes:
    fed = {korea.trace(position, unit).value for unit in units}
    if len(fed) > 1:
        return [(0, yours("korea.supplies", "One stack has a line north, which supplies the whole force"))]
    return usual(position, units)


FREE_DROPS = reading(
    "drops-are-free",
    "new-guinea.reserves",
    f"A drop costs {counted(LANDING_COST, 'point')}, like a landing.",
    "A drop costs no points.",
)
FREE_DROPS.overlay.amends(landings.drop_cost)(
    lambda usual, position: Ruling(0, (yours("new-guinea.reserves", "That costs no points"),))
)

TURN_24 = reading(
    "reserves-from-turn-24",
    "bataan.reserves",
    f"The Japanese first throw for reserves on turn {reserves.LATE_RESERVES}, when the Allies need their pack a third time.",
    "They first throw on turn 24, as soon as the Allied pack has run out twice.",
)


@TURN_24.overlay.amends(reserves.draft_for)
def _sooner(usual: Callable[..., reserves.Draft | None], position: Pos, side: Side) -> reserves.Draft | None:
    draft = usual(position, side)
    return draft._replace(first_turn=24) if draft and position.state.campaign == "bataan" else draft


TURN_24.overlay.amends(reserves.late_start)(
    lambda usual, position, side, turn: yours("bataan.reserves", f"{side} first throws for reserves on turn {turn}")
)


DROP_AND_MOVE = reading(
    "dropped-units-may-move",
    "new-guinea.reserves",
    "A dropped unit takes no road that turn, like one that lands.",
    "It may move on at once.",
)
DROP_AND_MOVE.overlay.amends(landings.drop_ends_move)(
    lambda usual, position: Ruling(False, (yours("new-guinea.reserves", "It may move on in this turn"),))
)

EXACT_GARRISON = reading(
    "exact-bataan-garrison",
    "bataan.setup",
    "The units named for Mariveles and Bataan are the least that start there.",
    "No others may start on Bataan.",
)
EXACT_GARRISON.overlay.amends(set_up.more_on_bataan)(lambda usual, position: ())


@EXACT_GARRISON.overlay.amends(set_up.lacks)
def _and_no_more(usual: Callable[[Pos, Side], list[set_up.Lack]], position: Pos, side: Side) -> list[set_up.Lack]:
    there = Force.of(unit for unit in position.of(side) if bataan.on_bataan(position, unit.hex))
    named = Force(set_up.IN_MARIVELES.large, set_up.ON_BATAAN.small)
    if not (over := sum(max(count, 0) for count in there.less(named))):
        return usual(position, side)
    crowded = yours("bataan.setup", f"Only {named} may start on Bataan, and this makes {there}")
    return [*usual(position, side), (over, replace(crowded, fault=True))]


NO_LONE_AIR = reading(
    "lone-small-gets-no-air",
    "bataan.air-control",
    "Air control gives even a lone Small unit a die.",
    "A lone Small unit throws no dice, air control or not.",
)


@NO_LONE_AIR.overlay.amends(battles.air_dice)
def _nothing_to_add_to(
    usual: Callable[[Pos, Battle, Role], _Changes], position: Pos, battle: Battle, role: Role
) -> _Changes:
    changes = list(usual(position, battle, role))
    if changes and Force.of(battle.units(role)) == (0, 1):
        return [(0, yours("bataan.air-control", "Air control adds nothing to a lone Small unit"))]
    return changes


LATE_GATE = reading(
    "gate-counts-when-entered",
    "bataan.peninsula",
    "Blue has its second allowance only if it begins the turn in Olongapo or Layac.",
    "It also has it from the moment that it enters either town.",
)


@LATE_GATE.overlay.amends(bataan.second_allowance)
def _once_in_a_gate(usual: Callable[[Pos], Ruling[bool]], position: Pos) -> Ruling[bool]:
    ruling = usual(position)
    if ruling.reasons and (ruling.value or bataan.earns_second_allowance(position)):
        text = "Blue has been in Olongapo or Layac this turn, so it has its points again for Bataan"
        return Ruling(True, (yours("bataan.peninsula", text),))
    return ruling


RED_RETURNS = reading(
    "red-may-leave-bataan",
    "bataan.peninsula",
    "Neither side comes back from Bataan.",
    "Only the Allies are kept there.",
)
RED_RETURNS.overlay.amends(bataan.no_way_back)(
    lambda usual, position, side, a, b: None if side == RED else usual(position, side, a, b)
)

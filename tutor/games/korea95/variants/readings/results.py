"""Other readings of losses, retreats, advances and replacements."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.games.korea95.model.counters import Party, Unit
from tutor.games.korea95.model.stacks import party_of
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import Path
from tutor.games.korea95.rules.advance import (
    WonCombat,
    a_victor_has_advanced,
    advancing_party,
    cannot_advance,
    defenders_may_follow,
    hexes_allowed,
    stacked_echelon_remarks,
    took_part,
)
from tutor.games.korea95.rules.attack import Battle
from tutor.games.korea95.rules.costs import movement_class, price
from tutor.games.korea95.rules.militia import remove_militia
from tutor.games.korea95.rules.movement import reserve_faults
from tutor.games.korea95.rules.replacements import could_trace
from tutor.games.korea95.rules.results import Losses, losses_due
from tutor.games.korea95.rules.retreat import (
    Measure,
    Retreat,
    beside_an_attacker,
    cost_caveat,
    movement_cost,
    pinned,
    ways_with_room,
)
from tutor.games.korea95.variants.readings.making import reading


@losses_due.amended
def _units_alone(
    usual: Callable[[Pos, Battle, str], Ruling[Losses]], position: Pos, battle: Battle, result: str
) -> Ruling[Losses]:
    return usual(remove_militia(position, battle.target) if result == "AE" else position, battle, result)


AE_MILITIA = reading(
    "ae-ignores-militia",
    "7.5",
    "Militia counts towards the attacker's loss on an AE.",
    "Militia does not count towards the attacker's loss on an AE.",
    _units_alone,
)

AE_ADVANCE = reading(
    "advance-after-ae",
    "7.5",
    "No one advances after an AE.",
    "The defenders may advance into a hex that an AE empties, as 7.8 implies.",
    defenders_may_follow.amended(lambda usual, position, result: result == "AE" or usual(position, result)),
)


@movement_cost.amended
def _last_step(usual: Measure, position: Pos, retreat: Retreat, path: Path) -> Fraction:
    if retreat.party[0].is_helicopter:
        return usual(position, retreat, path)
    return price(position, movement_class(position, retreat.party), *(retreat.start, *path)[-2:]).cost or Fraction(0)


LAST_HEX = reading(
    "retreat-by-last-hex",
    "7.7",
    "A retreat takes the way whose hexes cost the fewest MP in all.",
    "A retreat ends in the hex that costs the fewest MP to enter, whatever lies on the way.",
    _last_step | cost_caveat.amended(lambda usual, p, retreat: "stand-in"),
)


@beside_an_attacker.amended
def _only_attackers(usual: Measure, position: Pos, retreat: Retreat, path: Path) -> Fraction:
    return Fraction(0) if retreat.repulsed else usual(position, retreat, path)


REPULSED = reading(
    "repulsed-ignore-the-defenders",
    "7.7",
    "Repulsed attackers end away from the defenders if they can.",
    "Restriction 3 does not bind repulsed attackers.",
    _only_attackers,
)

MUST_DISPLACE = reading(
    "must-displace",
    "7.72",
    "If the best hexes are full, a retreat may take the best hex with room.",
    "If the best hexes are full, a retreat must displace a unit from one.",
    ways_with_room.replaced(lambda position, retreat, paths: []),
)


@pinned.amended
def _by_tunnels_only(
    usual: Callable[[Pos, Party, Hex], list[Reason]], position: Pos, party: Party, start: Hex
) -> list[Reason]:
    return usual(position, party, start) if any(unit.infiltrating == "tunnel" for unit in position.at(start)) else []


RIVER_COMMANDOS = reading(
    "only-tunnels-bar-retreat",
    "12.2",
    "A river infiltrator bars the defenders' retreat, as a tunneller does.",
    "Only a tunnel infiltrator bars the defenders' retreat.",
    _by_tunnels_only,
)

AdvanceFaults = Callable[[Pos, WonCombat, Party], Iterable[Reason]]


@cannot_advance.amended
def _attackers_first(usual: AdvanceFaults, position: Pos, won: WonCombat, party: Party) -> Iterable[Reason]:
    faults = list(usual(position, won, party))
    if faults or took_part(won, party) or a_victor_has_advanced(position, won):
        return faults
    return [
        fault("7.81", f"{party[0].id} may follow only once an attacker has advanced (your reading).", units=ids(party))
    ]


ECHELON_FOLLOWS = reading(
    "second-echelon-only-follows",
    "7.81",
    "The second echelon may advance whether or not an attacker does.",
    "The second echelon may advance only once an attacker has.",
    _attackers_first,
)


@hexes_allowed.amended
def _one_less(usual: Callable[[Pos, WonCombat, Party], int], position: Pos, won: WonCombat, party: Party) -> int:
    length = usual(position, won, party)
    return length - 1 if party[0].hex in won.origins and not took_part(won, party) else length


STACKED_ECHELON = reading(
    "stacked-echelon-spends-a-hex",
    "7.83",
    "A second-echelon unit stacked with the victors starts with the defending hex.",
    "A second-echelon unit stacked with the victors counts their hex as its first.",
    _one_less | stacked_echelon_remarks.replaced(lambda position, won, party: []),
)


@cannot_advance.amended
def _reserves_stay(usual: AdvanceFaults, position: Pos, won: WonCombat, party: Party) -> Iterable[Reason]:
    yield from usual(position, won, party)
    for unit in party:
        yield from reserve_faults(position, unit, "advance")


RESERVES_STAY = reading(
    "reserves-do-not-advance",
    "14.5",
    "A reserve division may advance on turn 1, since that is not movement.",
    "A reserve division may not advance on turn 1.",
    _reserves_stay,
)


LONE_COMPONENTS = reading(
    "components-advance-alone",
    "5.2",
    "A corps and its box advance as one, since units leave it only in the Movement Phase.",
    "A unit may advance out of its corps' holding box.",
    advancing_party.replaced(party_of),
)


@could_trace.amended
def _or_by_air(usual: Callable[[Pos, Unit, Hex], bool], position: Pos, unit: Unit, where: Hex) -> bool:
    return unit.supplied_by == "air-supply" or usual(position, unit, where)


AIR_REPLACES = reading(
    "air-supply-allows-replacement",
    "15.1",
    "Air supply does not qualify a division for replacement.",
    "Air supply qualifies a division for replacement.",
    _or_by_air,
)


READINGS = (
    AE_MILITIA,
    AE_ADVANCE,
    LAST_HEX,
    REPULSED,
    MUST_DISPLACE,
    RIVER_COMMANDOS,
    ECHELON_FOLLOWS,
    STACKED_ECHELON,
    RESERVES_STAY,
    LONE_COMPONENTS,
    AIR_REPLACES,
)

"""Misreadings of landings, and of each campaign's own rules."""

from collections.abc import Callable, Iterable

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import spelled
from tutor.games.macarthur.model.counters import BLUE, RED
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import held_by, towns_next_to
from tutor.games.macarthur.rules import bataan, korea, new_guinea
from tutor.games.macarthur.rules.bataan import AIRFIELDS
from tutor.games.macarthur.rules.battles import MOST_DICE, earned_dice
from tutor.games.macarthur.rules.casualties import units_lost
from tutor.games.macarthur.rules.landings import capacity
from tutor.games.macarthur.rules.movement import MOST_ON_ROAD, stays_put
from tutor.games.macarthur.teaching.misreadings.casualties import smalls_then
from tutor.games.macarthur.teaching.misreadings.retreating import beside_enemy

_KOREA, _NEW_GUINEA, _BATAAN = ("korea",), ("new-guinea",), ("bataan",)
_Changes = Iterable[tuple[int, Reason]]


def _near_red(usual: Callable[..., Reason | None], position: Pos, town: Hex) -> Reason | None:
    near = not held_by(position, RED).isdisjoint(towns_next_to(position, town))
    return usual(position, town) or (fault(new_guinea.RULE, f"The Japanese are next to {town}.") if near else None)


def _any_empty_strip(usual: Callable[..., Reason | None], position: Pos, town: Hex) -> Reason | None:
    return usual(position, town) if position.state.arrivals.get(town) or town in held_by(position, RED) else None


def _any_airfield(usual: Callable[..., Ruling[bool]], position: Pos) -> Ruling[bool]:
    ruling = usual(position)
    return Ruling(bool(ruling.reasons[0].hexes), ruling.reasons)


def _either_gate(usual: Callable[..., _Changes], position: Pos, side: Side, town: Hex) -> _Changes:
    lost = not held_by(position, RED).isdisjoint(bataan.gates(position))
    if position.state.campaign == "bataan" and side == BLUE and lost and not bataan.on_bataan(position, town):
        return [(-1, Reason("bataan.peninsula", "Red holds a way into Bataan."))]
    return usual(position, side, town)


MISREADINGS = (
    Misreading(
        "land-and-march",
        "A unit may march on the turn that it lands",
        "landings",
        _KOREA,
        "You moved a unit along a road on the turn that it landed.",
        "A unit that lands goes no further than the coastal town. It may take a road from the next turn.",
        stays_put.amended(lambda usual, p, unit: None if unit.landed else usual(p, unit)),
    ),
    Misreading(
        "every-beach-lands-five",
        f"A landing area carries {spelled(MOST_ON_ROAD)}, like a road",
        "landings",
        _NEW_GUINEA,
        f"You gave the landing area a road's limit of {spelled(MOST_ON_ROAD)}.",
        "Each landing area has its own number. That many units, of either size, can use it in a turn.",
        capacity.amended(lambda usual, p, area: MOST_ON_ROAD),
    ),
    Misreading(
        "supply-slips-past",
        "Any road north gives supply",
        "korea.supplies",
        _KOREA,
        "You traced North Korean supply through United Nations units.",
        "The whole way to a road north must be free of them. One Small unit is enough to cut it.",
        korea.supply_passes.amended(lambda usual, p, a, b: True),
    ),
    Misreading(
        "zones-cut-supply",
        "Supply cannot pass next to the enemy",
        "korea.supplies",
        _KOREA,
        "You cut the supply line at an empty town next to the enemy.",
        "This game has no zones of control. Only United Nations units on the path itself cut it.",
        korea.supply_passes.amended(lambda usual, p, a, b: usual(p, a, b) and not beside_enemy(p, RED, b)),
        (("Inchon", "6.2B"),),
    ),
    Misreading(
        "supply-only-for-attack",
        "A cut-off defender keeps his dice",
        "korea.supplies",
        _KOREA,
        "You let cut-off North Koreans defend with all their dice.",
        "North Koreans need supply in every battle. Cut off, they throw one die less in defence as well as in attack.",
        korea.short_of_supply.amended(lambda usual, p, units: usual(p, units) if units[0].attacking else ()),
    ),
    Misreading(
        "pairs-in-new-guinea",
        "Small units pair up in New Guinea too",
        "new-guinea.battles",
        _NEW_GUINEA,
        "You counted dice by the general rule.",
        f"In New Guinea every unit throws a die, Large or Small. The limit of {spelled(MOST_DICE)} still holds.",
        earned_dice.amended(lambda usual, p, force: force.large + force.small // 2),
    ),
    Misreading(
        "airborne-covers-two",
        "A Large unit covers two casualties in New Guinea too",
        "new-guinea.battles",
        _NEW_GUINEA,
        "You let a Large unit cover two casualties.",
        "In New Guinea each casualty costs one unit. Its size makes no difference.",
        units_lost.amended(
            lambda usual, p, force, casualties: smalls_then(force, casualties, lambda rest: (rest + 1) // 2)
        ),
    ),
    Misreading(
        "any-beach-will-do",
        "Either side may land anywhere in New Guinea",
        "new-guinea.reserves",
        _NEW_GUINEA,
        "You landed on the other side's coast.",
        "The Allies may never land in Zone I, nor the Japanese at Port Moresby. Both may risk the storms of Zone II.",
        new_guinea.closed_beach.amended(lambda usual, p, side, area, town: None),
    ),
    Misreading(
        "drop-on-any-empty-strip",
        "Any empty air strip will do",
        "new-guinea.reserves",
        _NEW_GUINEA,
        "You dropped on an empty air strip with the Japanese next to it.",
        "An empty strip can be used only if no Japanese unit is in a town next to it. One that the Allies occupy is safe.",
        new_guinea.closed_strip.amended(_any_empty_strip),
    ),
    Misreading(
        "enemy-closes-held-strip",
        "Japanese next door close any air strip",
        "new-guinea.reserves",
        _NEW_GUINEA,
        "You closed an air strip that the Allies occupy.",
        "A strip with Allied units in it can be used whoever is next to it. Neighbours matter only to an empty one.",
        new_guinea.closed_strip.amended(_near_red),
    ),
    Misreading(
        "one-airfield-is-enough",
        "Any airfield gives air control",
        "bataan.air-control",
        _BATAAN,
        f"You gave the Japanese air control without all {spelled(AIRFIELDS)} airfields.",
        f"They need units in all {spelled(AIRFIELDS)} airfield towns at once. The extra die goes as soon as one is left empty.",
        bataan.air_control.amended(_any_airfield),
    ),
    Misreading(
        "air-control-over-bataan",
        "Air control helps on Bataan",
        "bataan.air-control",
        _BATAAN,
        "You added the die for air control in a battle on Bataan.",
        "Air control adds a die everywhere else. On Bataan it adds nothing.",
        bataan.air_support.amended(lambda usual, p, side, town: [(1, reason) for _, reason in usual(p, side, town)]),
    ),
    Misreading(
        "one-gate-costs-a-die",
        "Losing Olongapo or Layac costs the Allies a die",
        "bataan.peninsula",
        _BATAAN,
        "You took a die from the Allies when the Japanese held only one of the two towns.",
        "The Japanese must occupy both Olongapo and Layac. Then the Allies throw one die less outside Bataan.",
        bataan.shut_out.amended(_either_gate),
    ),
    Misreading(
        "second-allowance-needs-both",
        "The second allowance needs both towns",
        "bataan.peninsula",
        _BATAAN,
        "You gave the Allies a single allowance because they held only one of Olongapo and Layac.",
        "Either town is enough. The Allies then have their full total again for moves into and on Bataan.",
        bataan.earns_second_allowance.amended(lambda usual, p: held_by(p, BLUE).issuperset(bataan.gates(p))),
    ),
    Misreading(
        "way-back-from-bataan",
        "Units may come back from Bataan",
        "bataan.peninsula",
        _BATAAN,
        "You moved a unit back out of Bataan.",
        "The roads into Bataan are one-way. An Allied unit that has entered may not return to Olongapo or Layac.",
        bataan.no_way_back.amended(lambda usual, p, side, a, b: usual(p, side, a, b) if side == RED else None),
    ),
    Misreading(
        "manila-is-fought-for",
        "Manila is fought for like any town",
        "bataan.manila",
        _BATAAN,
        "You fought a battle for Manila.",
        "Manila is an open city. The Allies must leave it when attacked, and may never attack it.",
        bataan.is_open_city.amended(lambda usual, p, town: False),
    ),
)

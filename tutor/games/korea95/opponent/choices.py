"""The practice opponent's answers to the choices that are peculiar to Korea '95."""

from collections.abc import Callable
from fractions import Fraction

from tutor.engine.advice import Decision
from tutor.engine.procedure import Choice, Offer, Pick
from tutor.engine.words import listed
from tutor.games.korea95.model.counters import NORTH, SOUTH, Unit
from tutor.games.korea95.model.stacks import troops
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.opponent.journeys import come_ashore
from tutor.games.korea95.opponent.judgement import gain_of
from tutor.games.korea95.opponent.roadblocks import block_a_road
from tutor.games.korea95.rules.air_points import air_limit
from tutor.games.korea95.rules.interdiction import strike_chance
from tutor.games.korea95.rules.militia import held_by

TUNNEL_ODDS = 3.5
"""Before the attackers are halved for the MDL."""


def _first(why: str) -> Callable[[Choice, Offer], Decision | None]:
    def decide(choice: Choice, offer: Offer) -> Decision | None:
        pick = next(offer.options(), None)
        return Decision(pick, why.format(listed(pick.units or pick.hexes))) if pick else None

    return decide


def _tunnel(choice: Choice, offer: Offer) -> Decision | None:
    """Only where an attack can follow, since the commandos are lost unless the hex falls (12.134)."""
    position: Pos = choice.position
    for pick in offer.options():
        beside = (unit for h in position.board.neighbours[pick.hexes[0]] for unit in troops(position, h, NORTH))
        defence = sum(unit.cf for unit in troops(position, pick.hexes[0], SOUTH))
        if sum(unit.cf for unit in beside) >= TUNNEL_ODDS * defence:
            return Decision(pick, f"{listed(pick.units)} tries a tunnel, to trap the defenders.")
    return None


def _chemical(choice: Choice, offer: Offer) -> Decision | None:
    pick = next(offer.options())
    sheet = offer.preview(pick)
    better = sheet and choice.sheet and gain_of(sheet) > gain_of(choice.sheet)
    return Decision(pick, "Chemicals improve the odds.") if better else None


def _allocate(choice: Choice, offer: Offer) -> Decision:
    number = offer.most // 2 // air_limit(choice.position) * air_limit(choice.position)
    return Decision(Pick("allocate", number=number), "Keeps at least half its air points for close support.")


def _interdict(choice: Choice, offer: Offer) -> Decision | None:
    position: Pos = choice.position
    front = {near for h in held_by(position, SOUTH) for near in position.board.neighbours[h]}

    def harm(unit: Unit) -> Fraction:
        weight = 2 if unit.hex in front else 1
        return strike_chance(position, unit, offer.most) * unit.cf * weight

    targets = [unit for unit in position.named(offer.units) if unit.hex not in position.state.struck]
    if not targets:
        return None
    target = max(targets, key=harm)
    return Decision(Pick("interdict", (target.id,), number=offer.most), f"{target.id} is the best target.")


_DECIDERS: dict[str, Callable[[Choice, Offer], Decision | None]] = {
    "lose": _first("{} pay the loss most cheaply."),
    "tunnel": _tunnel,
    "air-supply": _first("The stack in {} is cut off."),
    "chemical": _chemical,
    "allocate": _allocate,
    "interdict": _interdict,
}


def special(choice: Choice) -> Decision | None:
    offers = (offer for offer in choice.offers if offer.verb in _DECIDERS)
    if choice.position.turn > 1:
        offers = (offer for offer in offers if offer.verb != "tunnel")
    decisions = (_DECIDERS[offer.verb](choice, offer) for offer in offers)
    return next(filter(None, decisions), None) or block_a_road(choice) or come_ashore(choice)

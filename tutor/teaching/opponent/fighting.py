"""Which attacks to make, and what support to give them."""

from dataclasses import replace

from tutor.engine.advice import Advice, Decision
from tutor.engine.procedure import Choice, Offer, Pick
from tutor.engine.words import counted, listed
from tutor.engine.worksheet import Worksheet
from tutor.teaching.opponent.choices import offers
from tutor.teaching.opponent.plan import Plan

WORTH_MAKING = 0.12
URGENCY = 0.15
"""Added for an attack that clears the way to an objective."""
PRICE_OF_SUPPORT = 0.02
"""The least that a gun or a point must add."""


def prospect(choice: Choice, advice: Advice, offer: Offer, pick: Pick) -> Worksheet | None:
    return advice.backed(choice.position, pick) or offer.preview(pick)


def odds_in_words(sheet: Worksheet) -> str:
    return f"at {sheet.column}" if sheet.column else "at these odds"


def best_attack(choice: Choice, plan: Plan) -> Decision | None:
    advice, position = plan.advice, choice.position
    best, decision = WORTH_MAKING, None
    for offer in offers(choice, advice.verbs.attack):
        tried: dict[tuple[str, ...], list[set[str]]] = {}
        for pick in offer.candidates() if offer.candidates else ():
            if any(set(pick.units) <= group for group in tried.get(pick.hexes, ())) or not choice.check(pick).value:
                continue
            tried.setdefault(pick.hexes, []).append(set(pick.units))
            if not (sheet := advice.foreseen(position, pick) or prospect(choice, advice, offer, pick)):
                continue
            urgent = plan.in_the_way(position, pick)
            gain = advice.gain(position, sheet) - advice.price(position, pick) + (URGENCY if urgent else 0)
            if gain > best:
                aim = f"to open the way to {urgent}" if urgent else "while the odds are good"
                best, decision = gain, Decision(pick, f"Attacks {listed(pick.hexes)} {odds_in_words(sheet)}, {aim}.")
    return decision


def best_support(choice: Choice, advice: Advice) -> Decision | None:
    """The least that does about as well as everything, so that the rest is kept for other battles."""
    offer, position = next(offers(choice, advice.verbs.support), None), choice.position
    if offer is None:
        return None
    sign = 1 if choice.side == position.side else -1

    def value(pick: Pick) -> float:
        sheet = offer.preview(pick) if choice.check(pick).value else None
        spent = len(pick.units) + pick.number / max(offer.most / 4, 1)
        return sign * advice.gain(position, sheet) - PRICE_OF_SUPPORT * spent if sheet else float("-inf")

    points = sorted({offer.most * quarter // 4 for quarter in range(5)})
    pick = max((Pick(offer.verb, offer.units[:count]) for count in range(len(offer.units) + 1)), key=value)
    with_all = max((Pick(offer.verb, offer.units, number=number) for number in points), key=value)
    pick = max((with_all, *(replace(pick, number=number) for number in points)), key=value)
    if not choice.check(pick).value or not (sheet := offer.preview(pick)):
        return None
    given = listed([*pick.units, counted(pick.number, "point")] if pick.number else pick.units)
    why = f"Adds {given}, to fight {odds_in_words(sheet)}." if given else "Keeps its support: it would change little."
    return Decision(pick, why)

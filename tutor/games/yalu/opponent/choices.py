"""What the practice opponent does about the choices that are peculiar to Yalu."""

from collections.abc import Iterable

from tutor.engine.advice import Decision
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Offer, Pick
from tutor.engine.words import listed
from tutor.games.yalu.model.counters import COMMUNIST
from tutor.games.yalu.model.state import Pos, troops
from tutor.games.yalu.opponent.bugging_out import bug_out
from tutor.games.yalu.opponent.estimates import harm, is_trapped
from tutor.games.yalu.opponent.waves import human_wave
from tutor.games.yalu.rules.attack_supply import asp_left
from tutor.games.yalu.rules.roll_modifiers import MOST_SUPPORT


def _targets(position: Pos, offer: Offer) -> Decision | None:
    def value(pick: Pick) -> float:
        return harm(offer.preview(pick)) * sum(
            max(u.cf, 1) * (2 if u.neutralized or is_trapped(position, u) else 1) for u in position.named(pick.units)
        )

    pick = max(offer.options(), key=value, default=None)
    return Decision(pick, f"Firing at {listed(pick.units)} promises the most.") if pick else None


def _support(position: Pos, offer: Offer) -> Decision:
    units, factors = [], 0
    for unit in position.named(offer.units):
        if factors < MOST_SUPPORT:
            units.append(unit.id)
            factors += unit.cf
    return Decision(
        Pick("support", tuple(units), number=min(offer.most, max(MOST_SUPPORT - factors, 0))),
        "Adds what support it can.",
    )


def _bombardment(choice: Choice, offer: Offer) -> Decision | None:
    position: Pos = choice.position

    def value(pick: Pick) -> float:
        struck = troops(position, pick.hexes[0], COMMUNIST)
        return harm(offer.preview(pick)) * sum(u.cf * (3 if u.neutralized else 1) for u in struck)

    if pick := max(offer.options(), key=value, default=None):
        return Decision(pick, f"Bombards the richest target, in {pick.hexes[0]}.")
    raid = choice.first_option("raid") if asp_left(position) else None
    return Decision(raid, "With no troops in range, it strikes at the enemy's supplies.") if raid else None


def _ways(choice: Choice) -> Iterable[Decision | None]:
    position: Pos = choice.position
    for offer in choice.offers:
        if offer.verb == "regroup" and (able := [pick.units[0] for pick in offer.options()]):
            yield Decision(Pick("regroup", tuple(able)), "Neutralized units are little use until they regroup.")
        elif offer.verb == "fire" and (pick := choice.first_option("fire")):
            yield Decision(pick, f"Fires at {listed(pick.hexes)} with all that it has there.")
        elif offer.verb == "target":
            yield _targets(position, offer)
        elif offer.verb == "support" and offer.shape == "none":
            yield _support(position, offer)
        elif offer.verb == "bug-out":
            yield bug_out(choice, offer)
        elif offer.verb == "human-wave":
            yield human_wave(choice)
        elif offer.verb == "bombard":
            yield _bombardment(choice, offer)
        elif offer.verb.startswith("rebuild-") or offer.verb == "artillery":
            yield Decision(Pick(offer.verb), "It would be wasted otherwise.")


def special(choice: Choice) -> Decision | None:
    return next((decision for decision in _ways(choice) if decision), None)


def last(choice: Choice) -> Decision | None:
    if pick := choice.first_option("recombine"):
        return Decision(pick, f"The parts of {listed(ids(choice.position.named(pick.units)))} are stronger together.")
    pick = choice.first_option("support") if choice.position.phase == "designation" else None
    return Decision(pick, f"Commits support to the attack on {pick.hexes[0]}.") if pick else None

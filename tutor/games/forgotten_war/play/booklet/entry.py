"""2.4 and 3.3: placing the arrivals."""

from tutor.engine.deeds import Deed, carry_out
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.sketches import tinted
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.descriptions import name_of
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.actions import button
from tutor.games.forgotten_war.rules.booklet.entry import ARRIVING, Queue, Site, arrive_at, place_all, place_as_usual


def place_offer(unit: Unit, site: Site) -> Offer:
    def check(pick: Pick) -> Ruling[bool]:
        if pick.hexes[0] not in site.hexes:
            return verdict(
                [fault(site.rule, f"{name_of(unit)} cannot arrive in {pick.hexes[0]}. {site.text}", pick.hexes)]
            )
        if pick.number > unit.tokens * unit.is_dump:
            return verdict([fault(site.rule, f"Only {name_of(unit)} is left to place.")])
        return verdict([Reason(site.rule, site.text)])

    return Offer(
        verb="place",
        label="Place",
        how="Click a hex." if unit.is_ship else "Click a tinted hex.",
        shape="hex",
        check=check,
        candidates=lambda: (Pick("place", hexes=(h,)) for h in site.hexes[:40]),
        guide=lambda _: tinted(site.hexes[:1] if unit.is_ship else site.hexes),
        most=unit.tokens if unit.is_dump else 0,
        number_label="Tokens (0 for all)",
    )


@part
def other_places(position: Pos, unit: Unit) -> tuple[Deed, ...]:
    """What else may be done with the first of the arrivals."""
    return ()


def place_next(position: Pos, queue: Queue) -> Steps[Pos]:
    unit, *rest = queue.waiting(position)
    site, others = queue.site(position, unit), other_places(position, unit) if queue is ARRIVING else ()
    if len(set(site.hexes)) < 2 and not others:
        result = place_as_usual(position, queue)
    else:
        usual = button(
            "default", f"Place all {len(rest) + 1} in the usual way" if rest else "Place it in the usual way"
        )
        offers = (place_offer(unit, site), *(extra.offer for extra in others), usual)
        pick = yield Choice(position, unit.side, f"Place {name_of(unit)}. {site.text}", offers, site.rule)
        if other := next((extra for extra in others if extra.offer.verb == pick.verb), None):
            return (yield from carry_out([other], pick))
        result = (
            arrive_at(*queue.less(position, pick.number), pick.hexes[0], site)
            if pick.verb == "place"
            else place_all(position, queue)
        )
    yield Note(result.value, result.reasons)
    return result.value

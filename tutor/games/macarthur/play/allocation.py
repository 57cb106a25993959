"""Bataan: the Japanese choose their zones."""

from dataclasses import replace
from itertools import cycle, islice

from tutor.engine.look import Marks
from tutor.engine.procedure import Choice, Note, Offer, Pick, Roll, Steps
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import listed
from tutor.games.macarthur.model.counters import RED, SIZES, Size
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import ZONES, zone_of
from tutor.games.macarthur.rules.allocation import RULE, in_words, shared_out, zones
from tutor.games.macarthur.rules.landings import landing_areas
from tutor.games.macarthur.rules.reserves import waiting

# For each face of a die, the zones that get the units in turn. They are plans of ours, and no rule.
PLANS = ((4, 4, 5), (4, 5), (4, 4, 4, 2), (4, 5, 5), (4, 4, 5, 4, 1, 4, 2, 3), (4, 4, 5, 3))


def _secret(ruling: Ruling[bool]) -> Ruling[bool]:
    return Ruling(ruling.value, tuple(replace(reason, secret_to=RED) for reason in ruling.reasons))


def _offer(position: Pos, size: Size) -> Offer:
    free = getattr(waiting(position, RED, 0), size)
    areas = {zone_of(position, area): area for area in landing_areas(position)}

    def check(pick: Pick) -> Ruling[bool]:
        place, zone = pick.hexes[0], zone_of(position, pick.hexes[0])
        if place in position.board.place("bataan"):
            return verdict([fault(RULE, f"{place} belongs to Bataan, which may be given no units.", [place])])
        if zone not in zones(position):
            return verdict([fault(RULE, f"{place} is in no zone: click a landing area.", [place])])
        if pick.number > (most := free + getattr(waiting(position, RED, zone), size)):
            return verdict([fault(RULE, f"Only {most} {size.title()} can go there. Lower another zone's share first.")])
        return verdict([Reason(RULE, f"{ZONES[zone]} is to have {pick.number} {size.title()}.")])

    return Offer(
        verb=f"allocate-{size}",
        label=f"Allocate {size.title()}",
        how="Click a landing area, and give the whole number for its zone.",
        shape="hex",
        most=getattr(waiting(position, RED), size),
        number_label=f"{size.title()} units",
        check=lambda pick: _secret(check(pick)),
        guide=lambda pick: Marks(tuple((place, "picked") for place in pick.hexes)),
        candidates=lambda: (
            Pick(f"allocate-{size}", (), (areas[zone],), getattr(waiting(position, RED, zone), size) + (free + 1) // 2)
            for zone in zones(position)
        ),
    )


def _by_lot(position: Pos) -> Steps[Pos]:
    roll = (yield Roll(position, RED, "A hidden die picks one of six plans.", RULE)).number
    plan = [zone for zone in PLANS[roll - 1] if zone in zones(position)] or zones(position)
    for size, count in zip(SIZES, waiting(position, RED, 0), strict=True):
        for zone in islice(cycle(plan), count):
            position = shared_out(position, size, zone, 1)
    yield Note(position, (Reason(RULE, f"Red will have {in_words(position)}.", secret_to=RED),))
    return position


def allocate_once(position: Pos) -> Steps[Pos | None]:
    """None when the allocation is complete."""
    if not zones(position):
        return None
    free = waiting(position, RED, 0)
    offers = [_offer(position, size) for size in SIZES if getattr(waiting(position, RED), size)]
    if free.total:
        offers.append(Offer(verb="default", label="Allocate the rest for me"))
        ready = _secret(verdict([fault(RULE, f"Every unit needs a zone, and that leaves {free}.")]))
    else:
        ready = verdict([Reason(RULE, "Red has shared its army among the zones, in secret.")])
    offers.append(Offer(verb="done", label="Finish allocation", check=lambda _: ready))
    areas = {zone_of(position, area): area for area in landing_areas(position)}
    notes = {areas[zone]: "{}L {}S".format(*waiting(position, RED, zone)) for zone in zones(position)}
    names = listed(ZONES[zone].split()[1] for zone in zones(position))
    prompt = f"Share your army among Zones {names}, in secret. Still to allocate: {free}."
    pick = yield Choice(position, RED, prompt, tuple(offers), RULE, Marks(notes=notes))
    if pick.verb == "done":
        return None
    if pick.verb == "default":
        return (yield from _by_lot(position))
    size: Size = "large" if pick.verb == "allocate-large" else "small"
    zone = zone_of(position, pick.hexes[0])
    return shared_out(position, size, zone, pick.number - getattr(waiting(position, RED, zone), size))

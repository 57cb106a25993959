"""Bataan: the Japanese choose their zones."""

from dataclasses import replace
from functools import partial
from itertools import cycle, islice

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.procedure import Pick, Roll, Steps
from tutor.engine.ruling import Reason, verdict
from tutor.engine.sketches import tinted
from tutor.engine.words import listed
from tutor.games.macarthur.model.counters import RED, SIZES, Size
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import ZONES, zone_of
from tutor.games.macarthur.rules.allocation import RULE, in_words, judge_share, shared_out, zones
from tutor.games.macarthur.rules.landings import landing_areas
from tutor.games.macarthur.rules.reserves import waiting
from tutor.kit.actions import button
from tutor.kit.menu import Action, choose, told

# For each face of a die, the zones that get the units in turn. They are plans of ours, and no rule.
PLANS = ((4, 4, 5), (4, 5), (4, 4, 4, 2), (4, 5, 5), (4, 4, 5, 4, 1, 4, 2, 3), (4, 4, 5, 3))


def _areas(position: Pos) -> dict[int, Hex]:
    """A landing area to stand for each zone."""
    areas = {zone_of(position, area): area for area in landing_areas(position)}
    return {zone: areas[zone] for zone in zones(position)}


def _allocate(position: Pos, size: Size) -> Action:
    def share(zone: int | None) -> int:
        return int(getattr(waiting(position, RED, zone), size))

    def perform(pick: Pick) -> Pos:
        zone = zone_of(position, pick.hexes[0])
        return shared_out(position, size, zone, pick.number - share(zone))

    verb, half = f"allocate-{size}", (share(0) + 1) // 2
    return Action(
        verb=verb,
        label=f"Allocate {size.title()}",
        how="Click a landing area, and give the whole number for its zone.",
        shape="hex",
        most=share(None),
        number_label=f"{size.title()} units",
        check=lambda pick: verdict([replace(judge_share(position, size, pick.hexes[0], pick.number), secret_to=RED)]),
        guide=lambda pick: tinted(pick.hexes, "picked"),
        candidates=lambda: (Pick(verb, (), (area,), share(zone) + half) for zone, area in _areas(position).items()),
        perform=perform,
    )


def _by_lot(position: Pos) -> Steps[Pos]:
    roll = (yield Roll(position, RED, "A hidden die picks one of six plans.", RULE)).number
    plan = [zone for zone in PLANS[roll - 1] if zone in zones(position)] or zones(position)
    for size, count in zip(SIZES, waiting(position, RED, 0), strict=True):
        for zone in islice(cycle(plan), count):
            position = shared_out(position, size, zone, 1)
    return (yield from told(position, Reason(RULE, f"Red will have {in_words(position)}.", secret_to=RED)))


def allocate_once(position: Pos) -> Steps[Pos | None]:
    """None when the allocation is complete."""
    if not zones(position):
        return None
    free = waiting(position, RED, 0)
    ready = Reason(RULE, "Red has shared its army among the zones, in secret.")
    if free.total:
        ready = Reason(RULE, f"Every unit needs a zone, and that leaves {free}.", fault=True, secret_to=RED)
    menu = [_allocate(position, size) for size in SIZES if getattr(waiting(position, RED), size)]
    menu.append(button("default", "Allocate the rest for me", partial(_by_lot, position), when=free.total > 0))
    menu.append(button("done", "Finish allocation", reasons=[ready]))
    notes = {area: "{}L {}S".format(*waiting(position, RED, zone)) for zone, area in _areas(position).items()}
    names = listed(ZONES[zone].split()[1] for zone in zones(position))
    prompt = f"Share your army among Zones {names}, in secret. Still to allocate: {free}."
    return (yield from choose(position, RED, prompt, RULE, menu, marks=Marks(notes=notes)))

"""2.4 and 3.3: placing the arrivals."""

from collections.abc import Callable
from functools import partial

from tutor.engine.procedure import Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import verdict
from tutor.engine.sketches import tinted
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.descriptions import name_of
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.actions import TOKENS_OR_ALL
from tutor.games.forgotten_war.rules.booklet.entry import (
    ARRIVING,
    Queue,
    Site,
    arrive_at,
    judge_arrival,
    place_all,
    place_as_usual,
)
from tutor.kit.actions import button
from tutor.kit.menu import Action, Menu, Result, act, logged, on_offer


def place_action(unit: Unit, site: Site, perform: Callable[[Pick], Result]) -> Action:
    return Action(
        verb="place",
        label="Place",
        how="Click a hex." if unit.is_ship else "Click a tinted hex.",
        shape="hex",
        check=lambda pick: verdict([judge_arrival(unit, site, pick.hexes[0], pick.number)]),
        perform=perform,
        candidates=lambda: (Pick("place", hexes=(h,)) for h in site.hexes[:40]),
        guide=lambda _: tinted(site.hexes[:1] if unit.is_ship else site.hexes),
        most=unit.tokens if unit.is_dump else 0,
        number_label=TOKENS_OR_ALL,
    )


@part
def other_places(position: Pos, unit: Unit) -> Menu:
    """What else may be done with the first of the arrivals."""
    return ()


def place_next(position: Pos, queue: Queue) -> Steps[Pos]:
    unit, *rest = queue.waiting(position)
    site, others = (
        queue.site(position, unit),
        list(on_offer(other_places(position, unit) if queue is ARRIVING else None)),
    )
    if len(set(site.hexes)) < 2 and not others:
        return logged(place_as_usual(position, queue))
    place = place_action(unit, site, lambda pick: arrive_at(*queue.less(position, pick.number), pick.hexes[0], site))
    label = f"Place all {len(rest) + 1} in the usual way" if rest else "Place it in the usual way"
    usual = button("default", label, partial(place_all, position, queue))
    return act(position, unit.side, f"Place {name_of(unit)}. {site.text}", site.rule, place, others, usual)

"""Adding the UN's support to a fire."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.engine.procedure import Choice, Offer, Pick, Steps
from tutor.engine.ruling import verdict
from tutor.engine.worksheet import Worksheet
from tutor.games.yalu.model.counters import UN, Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.play.marks import fire_marks
from tutor.games.yalu.play.menu import button
from tutor.games.yalu.rules import support
from tutor.games.yalu.rules.combat_table import reckon
from tutor.games.yalu.rules.fire import Fire
from tutor.games.yalu.rules.support import Pool, factors_left, judge_adding, judge_split, may_split, support_rule
from tutor.games.yalu.rules.weather import air_left


def support_choice(position: Pos, fire: Fire, pool: Sequence[str], air: int, declared: bool) -> Choice:
    """`pool` names each unit once for each factor that it can give."""
    rule, guns = support_rule(fire), tuple(dict.fromkeys(pool))

    def preview(pick: Pick) -> Worksheet:
        given = tuple(id_ for id_ in pool if id_ in pick.units)
        return reckon(position, replace(fire, support=given, air=pick.number)).sheet

    offer = Offer(
        verb="support",
        label="Add this support, and fire",
        how="Click any support units, and give a number of air units.",
        group="any",
        units=guns,
        most=air,
        number_label="Air units",
        check=lambda pick: verdict(
            judge_adding(position, fire, Pool(tuple(pool), air, declared), position.named(pick.units), pick.number)
        ),
        preview=preview,
        candidates=lambda: (
            Pick("support", units, number=n) for units in dict.fromkeys(((), guns)) for n in range(air + 1)
        ),
    )
    return Choice(position, UN, "Add support to this fire?", (offer,), rule, fire_marks(fire.firers, fire.hexes))


def add_support(position: Pos, fire: Fire) -> Steps[tuple[Pos, Fire]]:
    pool = support.in_full(position, support.at_hand(position, fire))
    if fire.side != UN or not (pool or air_left(position)):
        return position, fire
    pick = yield support_choice(position, fire, pool, air_left(position), declared=False)
    given = yield from allot(position, position.named(pick.units))
    return support.use(position, given, pick.number), replace(fire, support=given, air=pick.number)


def allot(position: Pos, units: Sequence[Unit]) -> Steps[tuple[str, ...]]:
    """Asks how much of each ship's factor is used, where it can be split."""
    given: tuple[str, ...] = ()
    for unit in units:
        count = factors_left(position, unit)
        if count > 1 and may_split(position, unit):
            offers = (_split_offer(position, unit, count), button("default", f"All {count}"))
            prompt = f"How many factors does {unit.id} fire? It may use the rest elsewhere in this phase."
            pick = yield Choice(position, UN, prompt, offers, "12.2.1")
            count = pick.number if pick.verb == "split" else count
        given += (unit.id,) * count
    return given


def _split_offer(position: Pos, ship: Unit, most: int) -> Offer:

    return Offer(
        verb="split",
        label="Fire these",
        most=most,
        number_label="Factors",
        check=lambda pick: verdict(judge_split(position, ship, pick.number)),
        candidates=lambda: (Pick("split", number=n) for n in range(1, most + 1)),
    )

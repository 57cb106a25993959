"""Adding the UN's support to a fire."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tutor.engine.procedure import Pick, Steps
from tutor.engine.ruling import verdict
from tutor.engine.worksheet import Worksheet
from tutor.games.yalu.model.counters import UN, Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.play.marks import fire_marks
from tutor.games.yalu.rules import support
from tutor.games.yalu.rules.combat_table import reckon
from tutor.games.yalu.rules.fire import Fire
from tutor.games.yalu.rules.support import Pool
from tutor.games.yalu.rules.weather import air_left
from tutor.kit.actions import button, number_action
from tutor.kit.menu import Action, ask


def allot(position: Pos, units: Sequence[Unit]) -> Steps[tuple[str, ...]]:
    """Asks how much of each ship's factor is used, where it can be split."""
    given: tuple[str, ...] = ()
    for unit in units:
        count = support.factors_left(position, unit)
        if count > 1 and support.may_split(position, unit):
            judge = partial(support.judge_split, ship=unit)
            split = number_action(
                position, "split", "Fire these", "", range(1, count + 1), judge, number_label="Factors"
            )
            prompt = f"How many factors does {unit.id} fire? It may use the rest elsewhere in this phase."
            pick = yield from ask(position, UN, prompt, "12.2.1", split, button("default", f"All {count}"))
            count = pick.number or count
        given += (unit.id,) * count
    return given


def ask_support(position: Pos, fire: Fire, pool: Pool) -> Steps[Pick]:
    def preview(pick: Pick) -> Worksheet:
        given = tuple(id_ for id_ in pool.factors if id_ in pick.units)
        return reckon(position, replace(fire, support=given, air=pick.number)).sheet

    guns = tuple(dict.fromkeys(pool.factors))
    add = Action(
        verb="support",
        label="Add this support, and fire",
        how="Click any support units, and give a number of air units.",
        group="any",
        units=guns,
        most=pool.air,
        number_label="Air units",
        check=lambda pick: verdict(support.judge_adding(position, fire, pool, position.named(pick.units), pick.number)),
        preview=preview,
        candidates=lambda: (
            Pick("support", units, number=n) for units in dict.fromkeys(((), guns)) for n in range(pool.air + 1)
        ),
    )
    marks = fire_marks(fire.firers, fire.hexes)
    return ask(position, UN, "Add support to this fire?", support.support_rule(fire), add, marks=marks)


def add_support(position: Pos, fire: Fire) -> Steps[tuple[Pos, Fire]]:
    pool = Pool(support.in_full(position, support.at_hand(position, fire)), air_left(position))
    if fire.side != UN or not (pool.factors or pool.air):
        return position, fire
    pick = yield from ask_support(position, fire, pool)
    given = yield from allot(position, position.named(pick.units))
    return support.use(position, given, pick.number), replace(fire, support=given, air=pick.number)

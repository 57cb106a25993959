"""Misreadings of the booklet's tables, and of the Attrition Table."""

from dataclasses import replace

from tutor.engine.coursework import Misreading
from tutor.engine.ruling import Ruling
from tutor.games.forgotten_war.model.figures import in_words
from tutor.games.forgotten_war.rules.booklet.landing_table import GUNFIRE_NEEDED, landing_modifiers
from tutor.games.forgotten_war.rules.booklet.repls import LATE_WAR_BONUS, repl_modifiers
from tutor.games.forgotten_war.rules.booklet.supply_table import supply_column
from tutor.games.forgotten_war.rules.booklet.weather import weather_row
from tutor.games.forgotten_war.rules.series.attrition import BIG_STACK_MODIFIER, BIG_STACK_STEPS, attrition_terms

_TOPICS = ("tables",)

MISREADINGS = (
    Misreading(
        "weather-is-the-same-all-year",
        "The weather has the same odds in every month",
        "1.2",
        _TOPICS,
        "You read the weather as if it were spring.",
        "No Flight usually comes on 1 or 2. In August it comes on 1 to 3, and from January to March only on a 1.",
        weather_row.amended(lambda usual, p: "april-july"),
    ),
    Misreading(
        "supply-ignores-the-perimeter",
        "Leaving the perimeter costs no supply",
        "1.10",
        _TOPICS,
        "You read the summer column although the perimeter is abandoned.",
        "An abandoned perimeter puts the Communists on the No PPZ column. They stay there until September ends.",
        supply_column.amended(lambda usual, p: usual(p.with_state(ppz="occupied"))),
    ),
    Misreading(
        "no-ppz-lasts-for-ever",
        "An abandoned perimeter costs supply for the rest of the war",
        "1.10",
        _TOPICS,
        "You read the No PPZ column after September.",
        "The perimeter counts only until 29 September. From October every game reads the same column.",
        supply_column.amended(lambda usual, p: Ruling("no-ppz") if p.state.ppz == "abandoned" else usual(p)),
    ),
    Misreading(
        "repls-get-no-bonus",
        "The roll for Repls is never modified",
        "2.4a",
        _TOPICS,
        "You added nothing to a roll for Repls in 1951.",
        f"In 1951 the roll for Repls gains {LATE_WAR_BONUS}. That holds for both sides.",
        repl_modifiers.amended(lambda usual, p, side: Ruling(0)),
    ),
    Misreading(
        "north-is-no-harder",
        "A landing is as easy in the north",
        "3.8",
        _TOPICS,
        "You took nothing off for a beach north of the 38th Parallel.",
        "A beach in the north takes 2 off the roll. An enemy next door and the year 1951 each take off 2 more.",
        landing_modifiers.amended(lambda usual, p, approach: usual(p, replace(approach, north=False))),
    ),
    Misreading(
        "any-gunfire-helps-a-landing",
        "Any ship in range helps a landing",
        "3.8",
        _TOPICS,
        "You gave a landing +1 for too little gunfire.",
        f"It takes {GUNFIRE_NEEDED} points of Surface Action Groups in range. Fewer give nothing.",
        landing_modifiers.amended(
            lambda usual, p, approach: usual(
                p, replace(approach, gunfire=GUNFIRE_NEEDED) if approach.gunfire else approach
            )
        ),
    ),
    Misreading(
        "big-stacks-starve-no-faster",
        "Attrition takes no account of a stack's size",
        "OCS 12.8b",
        _TOPICS,
        "You added nothing to the attrition roll of a large stack.",
        f"With {in_words(BIG_STACK_STEPS)} or more steps out of supply, the roll gains {BIG_STACK_MODIFIER}. "
        "Count steps, not counters.",
        attrition_terms.amended(lambda usual, p, stack: Ruling((usual(p, stack).value[0], 0))),
    ),
)

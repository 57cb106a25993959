"""3.8b Landing craft that come on a roll."""

from collections.abc import Callable
from datetime import date
from fractions import Fraction

from tutor.engine.dice import TWO_DICE
from tutor.engine.procedure import Roll, Steps
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason
from tutor.engine.words import counted
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.forgotten_war.model.booklet.calendar import day_and_month, today, turn_of
from tutor.games.forgotten_war.model.booklet.roster import Entry, entries
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import UN
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.booklet.reinforcement import reinforce
from tutor.games.forgotten_war.play.booklet.shipping import sea_secret
from tutor.games.forgotten_war.play.series.booklet_steps import Step
from tutor.games.forgotten_war.rules.booklet.schedule import as_scheduled, listings, receive
from tutor.games.forgotten_war.rules.booklet.set_up import once
from tutor.kit.menu import told

VARIABLE_FLEET = Overlay("3.8b", "Landing craft arrive on a roll", "option")
FIRST_ROLL, MISSOURI_LEAVES = date(1950, 8, 15), date(1950, 10, 1)
FLEET = ("LC", "LST", "Missouri")
FLEET_ROLL = 9


def _is_fleet(entry: Entry) -> bool:
    return entry.schedule == "campaign" and entry.event == "arrive" and entry.counter in FLEET


@VARIABLE_FLEET.amends(as_scheduled)
def _not_by_the_calendar(before: Callable[[Pos, Entry], Entry | None], position: Pos, entry: Entry) -> Entry | None:
    return None if _is_fleet(entry) else before(position, entry)


@VARIABLE_FLEET.amends(reinforce)
def _roll_for_the_fleet(before: Step, position: Pos) -> Steps[Pos]:
    awaited = terms(position).scheduled and terms(position).first < FIRST_ROLL <= today(position)
    if awaited and position.side == UN and (noted := once(position, "3.8b")):
        roll = (yield Roll(position, UN, "Roll for the invasion fleet.", "3.8b", outcomes=TWO_DICE)).number
        if roll >= FLEET_ROLL:
            stays = today(position) < MISSOURI_LEAVES or "4.1" in listings(position)
            position, _ = receive(noted, [e for e in entries() if _is_fleet(e) and (stays or e.counter != "Missouri")])
        text = f"The invasion fleet needs {FLEET_ROLL} or more, so with {roll} it {'arrives' if roll >= FLEET_ROLL else 'does not arrive'}."
        yield from told(position, Reason("3.8b", text, secret_to=sea_secret(position)))
    return (yield from before(position))


def fleet_sheet(position: Pos) -> Worksheet:
    """The chance that the landing craft have come by this turn."""
    rolls = max(position.turn - turn_of(FIRST_ROLL) + 1, 0)
    each = sum(chance for roll, chance in TWO_DICE.items() if roll >= FLEET_ROLL)
    missing = (1 - each) ** rolls
    text = f"From {day_and_month(FIRST_ROLL)} that is {counted(rolls, 'roll')} of two dice, each needing {FLEET_ROLL} or more."
    chances = {name: Fraction(p) for name, p in (("arrived", 1 - missing), ("awaited", missing)) if p}
    return Worksheet((Sum("Rolls", str(rolls), (Reason("3.8b", text),)),), chances, "The fleet")

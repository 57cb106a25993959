"""4.2 Two other ways for China to enter: on the historical dates, or on a roll."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from itertools import cycle

from tutor.engine.position import AnyPosition, ids
from tutor.engine.procedure import ONE_DIE, TWO_DICE, Choice, Note, Roll, Steps
from tutor.engine.rules import Overlay, part
from tutor.engine.ruling import Reason
from tutor.engine.sketches import tinted
from tutor.engine.words import counted, figure, listed, signed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.forgotten_war.booklet import schedule
from tutor.games.forgotten_war.booklet.calendar import today
from tutor.games.forgotten_war.booklet.charts import row_for
from tutor.games.forgotten_war.booklet.geography import in_china, titled
from tutor.games.forgotten_war.booklet.intervention import decide_entry, force, intervene, is_delaying
from tutor.games.forgotten_war.booklet.overlay import Action, button
from tutor.games.forgotten_war.booklet.placing import put
from tutor.games.forgotten_war.booklet.reinforcement import reinforce
from tutor.games.forgotten_war.booklet.sources import chinese_sources
from tutor.games.forgotten_war.booklet.tables import chances_of, modifier, reachable, total
from tutor.games.forgotten_war.booklet.victory import LINES
from tutor.games.forgotten_war.components import COMMUNIST, UN, Pos, Unit, held_by
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.hooks import Closure

HISTORICAL = Overlay("4.2a", "Historical intervention", "option")
VARIABLE = Overlay("4.2b", "Variable intervention", "option")

LIMITED_ARMIES, DIVISIONS_EACH = 4, 3
NOVEMBER = date(1950, 11, 1)
DEPTHS = {"surprise": (4, ONE_DIE), "massive-surprise": (8, TWO_DICE)}


@HISTORICAL.replaces(is_delaying)
def _never_delays(position: Pos) -> bool:
    return False


@HISTORICAL.replaces(decide_entry)
def _no_choice(position: Pos) -> Steps[Pos]:
    yield from ()
    return position


@HISTORICAL.amends(reinforce)
def _on_the_day(before: Action, position: Pos) -> Steps[Pos]:
    if position.side == COMMUNIST and position.state.china != "intervened" and today(position) >= schedule.FORCE_FROM:
        waiting = [unit for unit in position.of(COMMUNIST) if unit.box == "intervention"]
        back = (replace(unit, box=None, hex="") for unit in waiting)
        position = position.without(ids(waiting)).with_state(
            china="intervened", arriving=(*position.state.arriving, *back)
        )
        text = "China enters the war. Its armies come on their historical dates, with no infiltration."
        yield Note(position, (Reason("4.2a", text),), pause=True)
    return (yield from before(position))


@part
def entry_modifiers(position: AnyPosition) -> tuple[Reason, ...]:
    state = position.state
    lines = (
        (today(position) >= NOVEMBER, "It is November 1950 or later.", 1),
        (state.ignored, f"The Communists have passed up {counted(state.ignored, 'result')}.", state.ignored),
        (state.abandoned_early, "The perimeter was abandoned before 8 Sept.", -1),
        (position.board.place(LINES[0]) & held_by(position, UN), "UN troops stand on their Sudden Death line.", -1),
    )
    return tuple(modifier("4.2b", text, amount) for applies, text, amount in lines if applies)


def entry_for(position: Pos, roll: int) -> str:
    chart = position.charts["intervention"]
    result: str = chart.rows[row_for(chart, roll + total(entry_modifiers(position)))]["result"].value
    return result


def entry_sheet(position: Pos, roll: int | None = None) -> Worksheet:
    lines = entry_modifiers(position) or (modifier("4.2b", "Nothing changes the roll.", 0),)
    sums = [Sum("Modifier", signed(total(lines)), lines)]
    if roll:
        result = entry_for(position, roll)
        sums.append(Sum("Result", result, (Reason("4.2b", f"The {roll} counts as {roll + total(lines)}: {result}."),)))
    rows = reachable(position, "intervention", total(lines), roll)
    chances = chances_of(lambda dice: entry_for(position, dice))
    return Worksheet(tuple(sums), chances, "China's entry", "", "intervention", "result", rows)


def _volunteers(position: Pos, hq: bool) -> list[Unit]:
    """The force's HQs, or its infantry divisions: Chinese armies and divisions first."""
    units = (u for u in force(position) if (u.is_hq if hq else u.size == "division" and u.type == "infantry"))
    return sorted(units, key=lambda unit: (unit.nationality != "china", unit.size == "army-group"))


def _described(unit: Unit) -> str:
    """Divisions with the same description differ only in their numbers."""
    whose = f"Army Group {unit.group}" if unit.group else "North Korean" if unit.nationality == "nk" else "Chinese"
    values = f"{figure(unit.strength)}-{unit.ar}-{unit.combat_side_ma}" + f", less {unit.lost}" * bool(unit.lost)
    return f"{unit.id if unit.is_hq else values} ({whose})"


def _limited(position: Pos) -> Steps[Pos]:
    sources, sent, asking = chinese_sources(position), list[Unit](), True
    for _, hex_ in zip(range(LIMITED_ARMIES), cycle(sources)):
        for hq in (True, *[False] * DIVISIONS_EACH):
            kinds: dict[str, Unit] = {}
            for unit in _volunteers(position, hq):
                kinds.setdefault(_described(unit), unit)
            able = {f"send-{n}": unit for n, unit in enumerate(kinds.values(), 1)}
            verb = "send-1"
            if asking and len(able) > 1:
                offers = (
                    *(button(v, _described(u)) for v, u in able.items()),
                    button("default", "Pick the rest for me"),
                )
                prompt = f"Pick {'an HQ' if hq else 'a division'} for {titled(position, hex_)}, which takes one HQ and three divisions."
                pick = yield Choice(position, COMMUNIST, prompt, offers, "4.2b", tinted([hex_]))
                asking, verb = pick.verb != "default", pick.verb if pick.verb in able else verb
            if able:
                position = put(position, able[verb], hex_)
                sent.append(able[verb])
    position, hqs = position.with_state(china="limited"), ids(unit for unit in sent if unit.is_hq)
    text = f"{listed((*hqs, counted(len(sent) - len(hqs), 'division')))} appear along the Yalu. Chinese HQs must stay in China."
    yield Note(position, (Reason("4.2b", text, tuple(sources)),), pause=True)
    return position


@VARIABLE.replaces(decide_entry)
def _roll_for_entry(position: Pos) -> Steps[Pos]:
    if not is_delaying(position) or not force(position):
        return position
    roll = yield Roll(
        position, COMMUNIST, "Roll for China's entry.", "4.2b", outcomes=TWO_DICE, sheet=entry_sheet(position)
    )
    result, sheet = entry_for(position, roll.number), entry_sheet(position, roll.number)
    yield Note(position, sheet.reasons, sheet=sheet)
    if result == "none":
        return position
    offers = [button("intervene", "Intervene now"), button("delay", "Ignore it, for +1 on later rolls")]
    if position.state.china == "waiting" and chinese_sources(position) and _volunteers(position, hq=False):
        offers.append(button("limited", "Ignore it, but send a limited force"))
    pick = yield Choice(position, COMMUNIST, f"The roll gives {result.replace('-', ' ')}.", tuple(offers), "4.2b")
    if pick.verb != "intervene":
        position = position.with_state(ignored=position.state.ignored + 1)
        return (yield from _limited(position)) if pick.verb == "limited" else position
    reach = 0
    if result in DEPTHS:
        base, dice = DEPTHS[result]
        reach = (
            base
            + (yield Roll(position, COMMUNIST, f"Roll for the depth, and add {base}.", "4.2b", outcomes=dice)).number
        )
    return (yield from intervene(position, reach))


@VARIABLE.amends(hooks.confinement)
def _hqs_stay_home(before: Callable[..., Closure | None], position: Pos, unit: Unit) -> Closure | None:
    if position.state.china != "limited" or not (
        unit.is_hq and unit.nationality == "china" and in_china(position, unit.hex)
    ):
        return before(position, unit)
    if "korea" not in position.tables:
        position.tables["korea"] = frozenset(position.board.terrain) - position.board.place("china")
    return Closure(position.tables["korea"], "4.2b", "Chinese HQs stay in China until it intervenes in full.")

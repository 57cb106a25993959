"""4.2b China enters on a roll."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import cycle

from tutor.engine.dice import ONE_DIE, TWO_DICE, chances_of
from tutor.engine.position import AnyPosition, ids
from tutor.engine.procedure import Note, Roll, Steps
from tutor.engine.rules import Overlay, part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.sketches import tinted
from tutor.engine.words import counted, figure, listed, signed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.forgotten_war.model.booklet.calendar import day_and_month, today
from tutor.games.forgotten_war.model.booklet.charts import label, row_for
from tutor.games.forgotten_war.model.booklet.geography import in_china, titled
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, Unit
from tutor.games.forgotten_war.model.figures import in_words
from tutor.games.forgotten_war.model.state import Pos, held_by
from tutor.games.forgotten_war.play.booklet.intervention import decide_entry, intervene
from tutor.games.forgotten_war.rules.booklet.entry import put_on_map
from tutor.games.forgotten_war.rules.booklet.intervention import flexibility, intervention_force, is_delaying
from tutor.games.forgotten_war.rules.booklet.modifiers import modifier, reachable_rows, summed
from tutor.games.forgotten_war.rules.booklet.perimeter import BUILD_UP
from tutor.games.forgotten_war.rules.booklet.sources import chinese_sources
from tutor.games.forgotten_war.rules.booklet.victory import LINE_NAMES
from tutor.games.forgotten_war.rules.series.control import Closure, confinement
from tutor.kit.actions import button
from tutor.kit.menu import act, ask, told

VARIABLE = Overlay("4.2b", "Variable intervention", "option")

LIMITED_ARMIES, DIVISIONS_EACH = 4, 3
NOVEMBER = date(1950, 11, 1)
DEPTHS = {"surprise": (4, ONE_DIE), "massive-surprise": (8, TWO_DICE)}


@part
def entry_modifiers(position: AnyPosition) -> Ruling[int]:
    state, ignored = position.state, position.state.ignored or 0
    lines = (
        (today(position) >= NOVEMBER, "It is November 1950 or later.", 1),
        (ignored, f"The Communists have passed up {counted(ignored, 'result')}.", ignored),
        (state.abandoned_early, f"The perimeter was abandoned before {day_and_month(BUILD_UP)}.", -1),
        (
            position.board.place(LINE_NAMES[0]) & held_by(position, UN),
            "UN troops stand on their Sudden Death line.",
            -1,
        ),
    )
    found = [modifier("4.2b", text, amount) for applies, text, amount in lines if applies]
    return summed(*found) if found else modifier("4.2b", "Nothing changes the roll.", 0)


@part
def entry_secret(position: Pos) -> str:
    """The only side that may read the roll, if it is made in secret."""
    return ""


def entry_for(position: Pos, roll: int) -> str:
    chart = position.charts["intervention"]
    result: str = chart.rows[row_for(chart, roll + entry_modifiers(position).value)]["result"].value
    return result


def entry_sheet(position: Pos, roll: int | None = None) -> Worksheet:
    drm = entry_modifiers(position)
    sums = [Sum("Modifier", signed(drm.value), drm.reasons)]
    if roll:
        result = label(entry_for(position, roll))
        sums.append(Sum("Result", result, (Reason("4.2b", f"The {roll} counts as {roll + drm.value}: {result}."),)))
    sums = [replace(s, lines=tuple(replace(line, secret_to=entry_secret(position)) for line in s.lines)) for s in sums]
    rows = reachable_rows(position, "intervention", drm.value, roll)
    chances = chances_of(lambda dice: entry_for(position, dice), TWO_DICE)
    return Worksheet(tuple(sums), chances, "China's entry", "", "intervention", "result", rows)


def _volunteers(position: Pos, hq: bool) -> list[Unit]:
    """The force's HQs, or its infantry divisions: Chinese armies and divisions first."""
    units = (
        u for u in intervention_force(position) if (u.is_hq if hq else u.size == "division" and u.type == "infantry")
    )
    return sorted(units, key=lambda unit: (unit.nationality != "china", unit.size == "army-group"))


@VARIABLE.amends(flexibility)
def _rolled_depth(usual: Callable[[Pos], Ruling[int]], position: Pos) -> Ruling[int]:
    if position.state.china == "intervened" or position.state.infiltrating:
        return usual(position)
    return Ruling(0, (Reason("4.2b", "Waiting earns no depth: it is rolled for when China enters."),))


def _described(unit: Unit) -> str:
    """Divisions with the same description differ only in their numbers."""
    nation = "North Korean" if unit.nationality == "nk" else "Chinese"
    whose = f"Army Group {unit.group}" if unit.group else nation
    values = f"{figure(unit.strength)}-{unit.ar}-{unit.combat_side_ma}"
    if unit.lost:
        values += f", less {unit.lost}"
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
                buttons = [button(v, _described(u)) for v, u in able.items()], button("default", "Pick the rest for me")
                army = f"one HQ and {in_words(DIVISIONS_EACH)} divisions"
                prompt = f"Pick {'an HQ' if hq else 'a division'} for {titled(position, hex_)}, which takes {army}."
                pick = yield from ask(position, COMMUNIST, prompt, "4.2b", buttons, marks=tinted([hex_]))
                asking, verb = pick.verb != "default", pick.verb if pick.verb in able else verb
            if able:
                position = put_on_map(position, able[verb], hex_)
                sent.append(able[verb])
    position, hqs = position.with_state(china="limited"), ids(unit for unit in sent if unit.is_hq)
    text = f"{listed((*hqs, counted(len(sent) - len(hqs), 'division')))} appear along the Yalu. Chinese HQs must stay in China."
    return (yield from told(position, Reason("4.2b", text, tuple(sources)), pause=True))


def _enter(position: Pos, result: str) -> Steps[Pos]:
    if result not in DEPTHS:
        return (yield from intervene(position, 0))
    base, dice = DEPTHS[result]
    roll = yield Roll(position, COMMUNIST, f"Roll for the depth, and add {base}.", "4.2b", outcomes=dice)
    return (yield from intervene(position, base + roll.number))


@VARIABLE.replaces(decide_entry)
def _roll_for_entry(position: Pos) -> Steps[Pos]:
    if not is_delaying(position) or not intervention_force(position):
        return position
    roll = yield Roll(
        position, COMMUNIST, "Roll for China's entry.", "4.2b", outcomes=TWO_DICE, sheet=entry_sheet(position)
    )
    result, sheet = entry_for(position, roll.number), entry_sheet(position, roll.number)
    yield Note(position, sheet.reasons, sheet=sheet)
    if result == "none":
        return position
    passed = position.with_state(ignored=(position.state.ignored or 0) + 1)
    may_limit = position.state.china == "waiting" and chinese_sources(position) and _volunteers(position, hq=False)
    menu = (
        button("intervene", "Intervene now", partial(_enter, position, result)),
        button("delay", "Ignore it, for +1 on later rolls", lambda: passed),
        button("limited", "Ignore it, but send a limited force", partial(_limited, passed), when=bool(may_limit)),
    )
    return (yield from act(position, COMMUNIST, f"The roll gives {result.replace('-', ' ')}.", "4.2b", menu))


@VARIABLE.amends(confinement)
def _hqs_stay_home(before: Callable[[Pos, Unit], Closure | None], position: Pos, unit: Unit) -> Closure | None:
    if position.state.china != "limited" or not (
        unit.is_hq and unit.nationality == "china" and in_china(position, unit.hex)
    ):
        return before(position, unit)
    if "korea" not in position.tables:
        position.tables["korea"] = frozenset(position.board.terrain) - position.board.place("china")
    return Closure(position.tables["korea"], "4.2b", "Chinese HQs stay in China until it intervenes in full.")

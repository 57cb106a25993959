"""Drills on strengths, odds and die modifiers."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.engine.words import counted, spelled
from tutor.games.inchon.model.counters import NKPA, UN
from tutor.games.inchon.model.terrain import BUILT
from tutor.games.inchon.rules.factors import DEFENCE_HALVED_FROM
from tutor.games.inchon.rules.odds import ARMS_SHIFT, BEST_ODDS, HILL_SHIFT, RIVER_DRM, URBAN_SHIFT, odds_name
from tutor.games.inchon.rules.strength import POSITION_BONUS
from tutor.games.inchon.teaching.drills.battles import Battlefield
from tutor.games.inchon.teaching.drills.table import Table

_HALVES = ("halve-unit-by-unit", "halves-round-up")


@maker(
    "attack",
    "attack",
    " ".join(_HALVES),
    "Any OOS marker halves an attacker.",
    "In each hex, add up the units to be halved, then halve the sum and drop the remainder.",
    tries=4,
)
def attack_strength(brief: Brief) -> Iterator[Draft]:
    table = Table(brief, 7, 5)
    field, oos = Battlefield.on(table, table.side()), table.random.randint(1, 3)
    for _ in range(table.random.randint(2, 3)):
        field.attacker(oos=oos)
    if table.level > 1:
        field.attacker(post=1, oos=oos if table.level > 2 else 0)
    field.defender()
    yield (
        table.position(field.side, "combat"),
        field.arguments(),
        f"{field.story(factors=True)} What is the attack's total strength?",
    )


@maker(
    "attack",
    "defence",
    " ".join((*_HALVES, "oos-1-halves-defence", "position-for-each-unit")),
    f"Defence is halved from OOS {DEFENCE_HALVED_FROM} on. "
    "Add up the units to be halved, halve the sum and drop the remainder.",
    f"An improved position then adds {POSITION_BONUS}, once.",
    tries=6,
)
def defence_strength(brief: Brief) -> Iterator[Draft]:
    table = Table(brief, 7, 5)
    field = Battlefield.on(table, table.side())
    field.attacker()
    field.attacker(post=1)
    levels = [1] if table.needs("oos-1-halves-defence", otherwise=0.2) else []
    if table.needs(*_HALVES, otherwise=0.2):
        fewest = 2 if brief.wants("halve-unit-by-unit") else 1
        levels += [2] * table.random.randint(fewest, 3 - len(levels))
    for oos in levels + [0] * (2 - len(levels)):
        field.defender(oos=oos)
    story = field.story(factors=True)
    if table.needs("position-for-each-unit", otherwise=0.2):
        table.markers[BUILT] = (field.target,)
        story += " The hex has an improved position."
    prompt = f"{story} What is the defence's total strength?"
    yield table.position(field.side, "combat"), field.arguments(), prompt


@maker(
    "attack",
    "column",
    "odds-to-the-nearest low-odds-drop-the-fraction cap-before-shift town-shifts-one arms-combine-apart",
    "Total each side and divide, rounding in the defender's favour.",
    f"Shift {spelled(URBAN_SHIFT)} left for a town, {spelled(HILL_SHIFT)} left for a hill, {spelled(ARMS_SHIFT)} "
    f"right for armor stacked with infantry. Only then cap at {odds_name(BEST_ODDS)}.",
    tries=12,
)
def final_column(brief: Brief) -> Iterator[Draft]:
    table, first = Table(brief, 7, 5), brief.aim[0].name
    huge = first == "cap-before-shift" or (brief.wants("cap-before-shift") and table.chance(0.5))
    feeble = first == "low-odds-drop-the-fraction" or (
        brief.wants("low-odds-drop-the-fraction") and not huge and table.chance(0.5)
    )
    rough = huge or table.chance(0.25 * (table.level - 1))
    if table.needs("town-shifts-one"):
        ground = "urban"
    elif rough:
        ground = table.pick(("hill", "urban"))
    else:
        ground = "rural"
    if huge:
        field, attackers = Battlefield.on(table, UN, ground), 3
    elif feeble:
        field, attackers = Battlefield.on(table, NKPA, ground), table.random.randint(1, 2)
    else:
        field, attackers = Battlefield.on(table, table.side(), ground), table.random.randint(2, 3)
    for _ in range(attackers):
        field.attacker()
    if table.needs("arms-combine-apart", otherwise=0.25):
        field.attacker("tank", post=1)
    if table.level > 2 and table.chance(0.4):
        field.attacker(post=1)
    for _ in range(2 if feeble and table.chance(0.7) else 1):
        field.defender()
    air = table.random.randint(3, 18) if field.side == UN and (huge or table.level > 1) else 0
    help_ = f" The UN adds {counted(air, 'air point')}, each worth one factor." if air else ""
    asks = (
        "Which column of the combat table is used, after any shifts?",
        "After any shifts, at what odds is it fought?",
    )
    yield (
        table.position(field.side, "combat"),
        field.arguments(air=air),
        f"{field.story(factors=True)}{help_} {table.pick(asks)}",
    )


@maker(
    "attack",
    "drm",
    "proficiency-sign weakest-proficiency river-if-any-cross",
    "Proficiency is a counter's middle figure. Take the defender's best, and subtract the attacker's best.",
    f"Add {RIVER_DRM} only if every attacker crosses a minor river.",
    tries=6,
)
def die_modifier(brief: Brief) -> Iterator[Draft]:
    table = Table(brief, 7, 5)
    field = Battlefield.on(table, table.side())
    if table.needs("river-if-any-cross", otherwise=0.3):
        table.river("minor-river", field.posts[0], field.target)
    for post in (0, 1, 0) if table.level > 2 else (0, 1):
        field.attacker(post=post)
    for _ in range(min(table.level, 2)):
        field.defender()
    prompt = f"{field.story(factors=True)} What is the modifier to the die roll? Give its sign, or 0."
    yield table.position(field.side, "combat"), field.arguments(), prompt


TOPIC = Topic("odds", "Odds", (attack_strength, defence_strength, final_column, die_modifier))

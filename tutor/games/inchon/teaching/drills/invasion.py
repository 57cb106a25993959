"""Drills on the Invasion Turn."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.engine.words import spelled
from tutor.games.inchon.model.counters import NKPA, UN
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.factors import SHOCK_PR_LOSS
from tutor.games.inchon.rules.odds import INVASION_SHIFT
from tutor.games.inchon.teaching.drills.battles import Battlefield
from tutor.games.inchon.teaching.drills.table import Table


@maker(
    "reaction",
    "chance",
    "shock-spares-the-roll-to-move roll-under-to-move tanks-roll-to-move",
    f"It must roll its PR or less on one die, with {SHOCK_PR_LOSS} off the PR for shock.",
    "Tanks may not try.",
    tries=1,
)
def stunned(brief: Brief) -> Iterator[Draft]:
    table = Table(brief, 7, 5)
    beach = table.pick(table.coast())
    table.way("road", beach, table.spot((7, 7)))
    table.scenery()
    table.put(UN, "foot", beach)
    kind = "tank" if brief.aim[0].name == "tanks-roll-to-move" else table.pick(("foot", "foot", "gun"))
    shocked = table.needs("shock-spares-the-roll-to-move", otherwise=0.3)
    unit = table.put(NKPA, kind, table.pick(table.ring(beach, 2, 4)), shocked=shocked)
    marker = ", shocked" if shocked else ""
    story = f"It is turn 1. {unit.id} ({unit.type}, PR {unit.pr}{marker}) wants to move."
    position = table.position(NKPA, "invasion-movement").but(turn=1)
    yield position, {"unit": unit.id}, f"{story} What is its chance? Give a fraction such as 5/6, or 0."


def _first_day(brief: Brief, side: str, stream: bool = False) -> tuple[Battlefield, Pos]:
    table = Table(brief, 7, 5)
    field = Battlefield.on(table, side, table.pick(("rural", "hill", "urban")[: table.level]))
    if stream:
        table.river("minor-river", field.posts[0], field.target)
    for post in (0, 1, 0)[: table.pick((2, 3))]:
        field.attacker(post=0 if stream else post)
    field.defender()
    return field, table.position(side, "second-landing" if side == UN else "invasion-combat").but(turn=1)


@maker(
    "attack",
    "column",
    "no-invasion-shift invasion-shift-only-attacks",
    "Work out the odds, and shift for terrain as usual.",
    f"On turn 1, every battle also shifts {spelled(INVASION_SHIFT)} column in the UN's favour.",
    tries=2,
)
def surprise(brief: Brief) -> Iterator[Draft]:
    side = NKPA if brief.wants("invasion-shift-only-attacks") else brief.random.choice((UN, UN, NKPA))
    field, position = _first_day(brief, side)
    yield position, field.arguments(), f"It is turn 1. {field.story(factors=True)} Which column is used?"


@maker(
    "attack",
    "drm",
    "proficiency-counts-on-turn-1",
    "Whose Combat Phase is it, and on which turn?",
    "When the NKPA attacks on turn 1, no PR is used. A minor river still counts.",
    tries=1,
)
def counterattack(brief: Brief) -> Iterator[Draft]:
    field, position = _first_day(brief, NKPA, stream=brief.random.random() < 0.5)
    yield position, field.arguments(), f"It is turn 1. {field.story(factors=True)} What is the die modifier?"


TOPIC = Topic("invasion", "The Invasion Turn", (stunned, surprise, counterattack))

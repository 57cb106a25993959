"""Drills under house rules. Each is made by the printed rules, whose makers know no others, and marked by the house's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from random import Random

from tutor.engine.coursework import Misreading
from tutor.engine.house_rules import HouseRule
from tutor.files.faults import BadInput, Fault
from tutor.files.rule_index import rule_index
from tutor.games import coursework_for
from tutor.teaching.diagnosis import same, value_of
from tutor.teaching.drills import Drill, make_drill, topics_of

SOUGHT = 0.6
"""The share of drills and turns for which a case is sought that a house rule decides. The rest keep that from being a clue."""
_TRIES = 12


def near_to(game: str, house: Sequence[HouseRule]) -> list[Misreading]:
    """The misreadings of what the house rules change. Their corrections may no longer be true."""
    index = rule_index(game)
    parts, rules = {rule.changed.part for rule in house}, {index.get(rule.changed.rule) for rule in house}
    known = coursework_for(game).misreadings.values()
    return [m for m in known if not parts.isdisjoint(m.changes) or index.get(m.rule) in rules]


def in_force(house: Sequence[HouseRule]) -> str:
    return " ".join(f"By a house rule, {rule.title}." for rule in house)


def make_house_drill(
    game: str,
    topics: Sequence[str],
    seed: int,
    level: int,
    aim: Sequence[str],
    house: Sequence[HouseRule],
    *,
    ours: bool = False,
) -> Drill:
    """The same arguments give the same drill. It is on another topic only if the house rules leave none on these."""
    random = Random(f"{game} house {seed}")

    def drills(among: Sequence[str], aims: Sequence[str]) -> Iterator[Drill]:
        known = coursework_for(game).misreadings
        for _ in range(_TRIES):
            aimed = [random.choice(aims)] if aims else []
            topic = random.choice([name for name in among if all(name in known[m].topics for m in aimed)])
            if drill := _under(make_drill(game, topic, random.randrange(10**9), level, aimed, ours=ours), house):
                yield drill

    aim = [name for name in aim if set(topics) & set(coursework_for(game).misreadings[name].topics)]
    near = [m for m in near_to(game, house) if set(topics) & set(m.topics) and (m.name in aim or not aim)]
    # Those of the very part that is changed are the likeliest to lead to a case of it.
    nearest = [m for m in near if any(rule.changed.part in m.changes for rule in house)]
    leads = [m.name for m in (*near, *nearest, *nearest)]
    sought = drills(topics, leads) if leads and random.random() < SOUGHT else ()
    decided = (drill for drill in sought if drill.printed is not None)
    everything = [topic.name for topic in topics_of(game)]
    if drill := next(chain(decided, drills(topics, aim), drills(everything, ())), None):
        return drill
    raise BadInput([Fault("", "These house rules leave no drill that can be set")])


def _under(drill: Drill, house: Sequence[HouseRule]) -> Drill | None:
    """None if they take away what the prompt takes for granted, such as that the attack in it is allowed."""
    position, question, key = drill.position.under(*house), drill.question, drill.key
    truth = value_of(position, question, key)
    if truth is None or any(rule.changed.part in drill.maker.assumes for rule in house):
        return None
    if key != "legal" and question.answer(position)["legal"] != question.answer(drill.position)["legal"]:
        return None
    exercise = drill.scenario.exercise
    assert exercise
    hints = (in_force(house), *(f"As printed: {hint}" for hint in exercise.hints))
    scenario = replace(
        drill.scenario,
        position=position,
        questions=(replace(question, expect={key: truth}),),
        exercise=replace(exercise, hints=hints, wrong=()),
    )
    printed = None if same(truth, drill.solution) else drill.solution
    return replace(drill, scenario=scenario, mistakes=(), printed=printed)

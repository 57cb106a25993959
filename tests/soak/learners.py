"""Simulated learners: how often the drills name a misreading that is held, and how often one that is not.

Run as `python -m tests.soak.learners [SEEDS [GAME [FIRST SEED]]]`.
"""

import sys
import time
from collections import Counter
from fractions import Fraction
from random import Random

from tutor.engine.question import plain
from tutor.games import coursework_for
from tutor.teaching.diagnosis import misread, value_of
from tutor.teaching.drill_session import DrillSession

DRILLS, SLIPS = 8, 0.1


def slip(drill, meant, random):
    """A random answer near the one meant, and never that one."""
    choices = drill.position.game.questions[drill.question.ask].choices.get(drill.key)
    if isinstance(meant, bool):
        return not meant
    if choices:
        at = choices.index(meant)
        return random.choice([choice for n, choice in enumerate(choices) if 0 < abs(n - at) <= 2])
    if isinstance(meant, list):
        held = {unit.hex for unit in drill.position.units.values()}
        near = held if drill.question.ask in ("cut-off", "targets") else _beside(drill.position, held)
        return sorted({*meant} ^ {random.choice(sorted({*meant, *near}))})
    if ":" in str(meant):
        attack, defence = map(int, meant.split(":"))
        columns = attack - defence + random.choice((-2, -1, 1, 2))
        return f"{columns + 1}:1" if columns >= 0 else f"1:{1 - columns}"
    return plain(Fraction(meant) + random.choice((-2, -1, 1, 2)))


def _beside(position, hexes):
    return {near for hex_ in hexes for near in position.board.neighbours[hex_]}


def answer_of(drill, held, random):
    meant = value_of(misread(drill.position, *held), drill.question, drill.key)
    if meant is None:
        return slip(drill, drill.solution, random)
    return slip(drill, meant, random) if random.random() < SLIPS else meant


def learner(game, seed, holding):
    """The topic, what the learner holds, what was named, and the drills with the time that each took to make."""
    coursework, random = coursework_for(game), Random(f"learner {seed} {holding}")
    topic = list(coursework.topics)[seed % len(coursework.topics)]
    held = random.sample([m for m in coursework.misreadings.values() if topic in m.topics], holding)
    session, named, drills = DrillSession(game, topic, random.randrange(10**9)), set(), []
    for number in range(1, DRILLS + 1):
        named.add(session.submit(answer_of(session.drill, held, random)).named)
        if number == DRILLS or named & set(held):
            break
        start = time.process_time()
        drills.append((session.next(), time.process_time() - start))
    return topic, set(held), named - {None}, drills


def figures(seeds, game="inchon"):
    """For each seed, one learner with one or two misreadings, and one with none."""
    counts, times, missed = Counter(), [], Counter()
    for seed in seeds:
        holding = 1 + seed // len(coursework_for(game).topics) % 2
        topic, held, named, drills = learner(game, seed, holding)
        _, _, accused, more = learner(game, seed, 0)
        found = bool(held & named)
        counts.update({"seeds": 1, "found": found, "misnamed": bool(named - held), "accused": bool(accused)})
        counts.update({(topic, "seeds"): 1, (topic, "found"): found, (holding, "seeds"): 1, (holding, "found"): found})
        counts.update(str(drill.solution) for drill, _ in drills + more if isinstance(drill.solution, bool))
        counts.update((topic, str(drill.solution)) for drill, _ in drills + more if isinstance(drill.solution, bool))
        missed.update(misreading.name for misreading in held if not found)
        times += [seconds for _, seconds in drills + more]
    return counts, sorted(times), missed


def main(seeds=1000, game="inchon", first=0):
    counts, times, missed = figures(range(int(first), int(first) + int(seeds)), game)
    found, accused, misnamed = (counts[key] / counts["seeds"] for key in ("found", "accused", "misnamed"))
    print(f"Holding one or two, and one of them named within {DRILLS} drills: {found:.1%} of {counts['seeds']}")
    for group in (1, 2, *coursework_for(game).topics):
        print(f"  {group}: {counts[group, 'found']} of {counts[group, 'seeds']}", end="")
        print(f" (yes {counts[group, 'True']}, no {counts[group, 'False']})" if isinstance(group, str) else " learners")
    print(f"Holding some, and told of another: {misnamed:.1%}\nHolding none, and told otherwise: {accused:.1%}")
    print(f"Most often missed: {missed.most_common(8)}\nYes: {counts['True']}; no: {counts['False']}")
    print(
        f"A drill is made in {times[len(times) // 2] * 1000:.0f} ms, {times[len(times) * 19 // 20] * 1000:.0f} at p95"
    )
    return 0 if found >= 0.9 and accused < 0.02 and misnamed < 0.02 else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

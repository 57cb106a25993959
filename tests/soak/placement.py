"""Simulated learners sit each game's test for rulebook readers: `python -m tests.soak.placement [SEEDS]`."""

import sys
from collections import Counter
from itertools import product
from random import Random

from tests.teaching.learners import answer
from tutor.games import NAMES
from tutor.teaching.controllers.placement import PlacementController
from tutor.teaching.syllabus import drilled, lessons_of


def sit(game, seed, only_one=False):
    """The learner holds every drilled misreading of one lesson, or only one of them, and knows all else."""
    misread = {
        lesson: [misreading for rule in rules for misreading in drilled(game).get(rule, ())]
        for lesson, rules in lessons_of(game).items()
    }
    weak = Random(seed).choice([lesson for lesson, held in misread.items() if held and lesson.exercises])
    if only_one:
        misread[weak] = [Random(seed).choice(misread[weak])]
    test = PlacementController(game, seed)
    while not test.finished:
        answer(test.controller, *misread[weak])
        test.next()
    told = {*test.drills.session.named, *test.drills.session.suspects[:3]}
    return {
        "sent to the weak lesson": weak in test.lessons("do"),
        "told to skip it": weak in test.lessons("skip"),
        "lessons to skip, in all": len(test.lessons("skip")),
        "shown one of their misreadings": bool(told & set(misread[weak])),
        "told for sure of one they lack": not set(test.drills.session.named) <= set(misread[weak]),
    }


def main(seeds=20):
    for only_one, game in product((False, True), NAMES):
        counts = Counter()
        for seed in range(seeds):
            counts.update({what: int(happened) for what, happened in sit(game, seed, only_one).items()})
        who = f"{game}, of {seeds} who hold {'one' if only_one else 'all'} of a lesson's misreadings: "
        print(who + ", ".join(f"{count} {what}" for what, count in counts.items()), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

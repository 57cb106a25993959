"""Checks that no kind of drill can be passed by always giving one answer: `python -m tutor.authoring.balance GAME`."""

import argparse
import sys
from collections import Counter

from tutor.engine.coursework import LEVELS, Maker
from tutor.files.faults import BadInput
from tutor.teaching.drills import make_drill, topics_of

MOST_ALIKE = 0.7
"""The share of a maker's drills that may have the same answer."""
_FIRST_LOOK, _LONG_LOOK = 9, 60


def lopsided(game: str, topic: str, maker: Maker) -> str:
    """What is wrong with the answers of a maker's unaimed drills, or nothing. A doubtful maker gets a longer look."""
    answers = Counter[str]()
    for seed in range(_LONG_LOOK):
        answers[str(make_drill(game, topic, seed, LEVELS[seed % len(LEVELS)], maker=maker).solution)] += 1
        ((commonest, times),) = answers.most_common(1)
        if seed + 1 >= _FIRST_LOOK and times / answers.total() <= 0.6:
            return ""
    if times / answers.total() <= MOST_ALIKE:
        return ""
    return f"{game} {topic}, {maker.make.__name__}: {times} of {answers.total()} answers are {commonest}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tutor.authoring.balance", description=__doc__)
    parser.add_argument("game")
    parser.add_argument("topics", nargs="*")
    given = parser.parse_args()
    try:
        topics = topics_of(given.game, given.topics)
    except BadInput as error:
        sys.exit(str(error))
    found = [lopsided(given.game, topic.name, maker) for topic in topics for maker in topic.makers]
    print("\n".join(filter(None, found)) or "Every drill maker's answers are balanced.")
    sys.exit(1 if any(found) else 0)


if __name__ == "__main__":
    main()

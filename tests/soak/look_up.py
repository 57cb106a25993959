"""Scores look-up on a file of questions: python -m tests.soak.look_up QUESTIONS.tsv

The file has the columns game, question and rules. `rules` has every right rule, parted by spaces, and is empty where the
rulebook has no answer. A figure means little unless the questions were written without sight of the look-up.yaml files.
"""

import argparse
import csv
import re
from collections import defaultdict
from pathlib import Path

from tutor.files.look_up import search
from tutor.files.rule_index import rule_index

FIRST, AMONG_THREE = 0.55, 0.8


def right_rules(game, listed):
    numbers = [] if listed.strip() == "none" else re.findall(r"(?:OCS )?[^\s,;]+", listed)
    if unknown := [number for number in numbers if number not in rule_index(game)]:
        raise SystemExit(f"The index of {game} has no rule {', '.join(unknown)}")
    return {rule_index(game)[number].rule for number in numbers}


def shares(places):
    return tuple(sum(place < most for place in places) / len(places) for most in (1, 3))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the questions with no right rule first")
    arguments = parser.parse_args()
    places, unanswerable, wrongly_lacking = defaultdict(list), [], 0
    with arguments.questions.open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""):
            right, found = right_rules(row["game"], row["rules"]), search(row["game"], row["question"])
            numbers = [rule.rule for rule in found.rules]
            if right:
                place = next((at for at, number in enumerate(numbers) if number in right), 99)
                places[row["game"]].append(place)
                wrongly_lacking += bool(found.lacking)
                missed = place > 0 or found.lacking
            else:
                missed = bool(numbers and not found.lacking)
                unanswerable.append(not missed)
            if missed and arguments.misses:
                print(f"{row['game']}: {row['question']} {sorted(right)} gave {numbers[:4]} {found.lack_in_words}")
    everything = [place for game in places.values() for place in game]
    for name, each in (*places.items(), ("all", everything)):
        first, three = shares(each)
        print(f"{name:14} {len(each):4} questions   first {first:4.0%}   among three {three:4.0%}")
    print(
        f"Said that nothing fits, or that the game lacks it: {sum(unanswerable)} of {len(unanswerable)} with no answer"
    )
    print(f"Said that the game lacks it, of a question with an answer: {wrongly_lacking}")
    first, three = shares(everything)
    raise SystemExit(first < FIRST or three < AMONG_THREE)


if __name__ == "__main__":
    main()

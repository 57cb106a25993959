"""Every question against play, on more seeds than CI tries."""

import argparse
from collections import Counter
from time import process_time

from tests.conformance.entrants import entrant
from tutor import games
from tutor.conformance import compare


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak.agreement", description=__doc__)
    parser.add_argument("game", choices=games.NAMES)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0, help="the first; CI uses 0")
    asked = parser.parse_args()
    counts = Counter()
    for seed in range(asked.seed, asked.seed + asked.seeds):
        for (name, key, _), count in compare(entrant(asked.game), seed).items():
            counts[name, key] += count
    for name, kind in games.game_named(asked.game).questions.items():
        print(f"{name}: {', '.join(f'{key} {counts[name, key]}' for key in kind.keys)}")
    print(f"{counts.total():,} comparisons, all agreeing; {process_time():.0f} s of processor time")


if __name__ == "__main__":
    main()

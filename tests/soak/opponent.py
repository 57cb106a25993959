"""The whole opponent test, and the balance of the practice opponent's games against itself."""

import argparse
import sys
from collections import Counter
from statistics import mean

from tests.conformance.entrants import entrant
from tutor import games
from tutor.conformance.contests import defends_better, fight, wins_enough


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak.opponent", description=__doc__)
    parser.add_argument("game", choices=games.NAMES)
    parser.add_argument("--games", type=int, default=10, help="against each defender")
    parser.add_argument("--seed", type=int, default=0, help="the first game's; each later game adds 1")
    asked = parser.parse_args()
    passed = True
    for contest in entrant(asked.game).contests:
        print(f"{contest.scenario}, with the practice opponent attacking as {contest.attacker}")
        results, seeds = {}, range(asked.seed, asked.seed + asked.games)
        for defender in ("passive", "random", "practice"):
            found = results[defender] = [fight(contest, "practice", defender, seed) for seed in seeds]
            print(
                f"  against {defender}: won {sum(r.won for r in found)} of {len(found)}; "
                f"mean turns {mean(r.turns for r in found):.1f}, conceded {mean(r.conceded for r in found):.1f}; "
                f"slowest turn {max(r.slowest for r in found):.2f} s; {dict(Counter(r.level for r in found))}",
                flush=True,
            )
        attacks = wins_enough(results["passive"]) and wins_enough(results["random"])
        defends = defends_better(results["practice"], results["passive"])
        print(f"  wins 8 in 10: {attacks}; defends better than a passive player: {defends}")
        passed = passed and attacks and defends
    return not passed


if __name__ == "__main__":
    sys.exit(main())

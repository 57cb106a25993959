"""The conformance suite on many games, with options mixed at random."""

import argparse
import sys
import traceback
from collections import Counter
from time import process_time

from tests.conformance.entrants import entrant
from tutor import games
from tutor.conformance import examine, mixed
from tutor.files.saves import write_save
from tutor.teaching.opponent.matches import summary


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak.games", description=__doc__)
    parser.add_argument("game", choices=games.NAMES)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0, help="the first game's; each later game adds 1")
    asked = parser.parse_args()
    winners, failures, decisions, largest = Counter(), 0, 0, 0
    for seed in range(asked.seed, asked.seed + asked.games):
        match = mixed(entrant(asked.game), seed)
        try:
            run = examine(entrant(asked.game), match, probe_every=400)
        except Exception:
            failures += 1
            print(f"FAILED: tutor play {match}\n{traceback.format_exc(-4)}", flush=True)
            continue
        result = summary(run)
        winners[result["winner"]] += 1
        decisions, largest = decisions + result["decisions"], max(largest, len(write_save(run)))
        print(f"ok: {match}", file=sys.stderr, flush=True)
    print(f"{asked.games} games, {failures} failed; {decisions:,} decisions; winners {dict(winners)}")
    print(f"Largest save {largest / 1000:.0f} kB; {process_time():.0f} s of processor time")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())

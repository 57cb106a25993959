"""Every speed and memory figure, as ratios to baselines in the same run. docs/contributors/speed.md gives the method."""

import argparse
import os
import platform

from tests.bench.cases import CASES, FULL_MAPS
from tests.bench.engine import engine
from tests.bench.measure import pages


def main():
    known = {case.name: case for case in CASES}
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"some of: {', '.join(known)}; default: all")
    parser.add_argument("--rounds", type=int, default=3, help="visits to each page")
    parser.add_argument("--clicks", type=int, default=20, help="clicks in each visit")
    options = parser.parse_args()
    names = options.names or list(known)
    if unknown := [name for name in names if name not in known]:
        parser.error(f"there is no benchmark called {', '.join(unknown)}")
    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}, ",
        end="",
    )
    load = pages([known[name] for name in names], options.rounds, options.clicks)
    engine([name for name in names if name in FULL_MAPS], load)


if __name__ == "__main__":
    main()

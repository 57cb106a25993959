"""Plays scenarios to their end, checking the game's invariants. Run again, it goes on from the last turn saved."""

import argparse
import sys
import traceback
from pathlib import Path
from time import process_time

from tests.conformance.entrants import entrant
from tutor.conformance import Match
from tutor.conformance.entrants import start_of
from tutor.conformance.play import check_citations
from tutor.engine.playthrough import Playthrough
from tutor.files.saves import Saver, parse_save
from tutor.teaching.opponent.matches import seated, step, summary

MOST_STEPS_IN_A_TURN = 20_000


def play_turn(run, players):
    game, turn = run.position.game, run.position.turn
    invariants = entrant(game.name).invariants
    for _ in range(MOST_STEPS_IN_A_TURN):
        if run.pending is None or run.position.turn != turn:
            return
        before, logged = run.bookmark.start, len(run.log)
        step(run, players)
        run.forget()
        check_citations(game, (reason for entry in run.log[logged:] for reason in entry.reasons))
        if (after := run.bookmark.start) is not before:
            broken = list(invariants(before, after))
            assert not broken, f"turn {turn}, {before.side} {before.phase}: {broken}"
    raise AssertionError(f"turn {turn} does not end")


def finish(match, save):
    if save.exists():
        run = parse_save(save.read_text("utf-8")).run
    else:
        run = Playthrough(start_of(match.scenario).but(tables={}), seed=match.seed)
    players, saver = seated(run.position, match.players, match.seed), Saver(run)
    while run.pending:
        play_turn(run, players)
        draft = save.with_suffix(".part")
        draft.write_text(saver.text(), "utf-8")
        draft.replace(save)
    assert run.position.game.outcome(run.position), "play stopped, but the game has no outcome"
    return summary(run)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak.scenarios", description=__doc__)
    parser.add_argument("folder", type=Path, help="where each game is saved, turn by turn")
    parser.add_argument("scenarios", nargs="+", help="such as forgotten-war/5.3")
    parser.add_argument("--players", nargs="+", default=["random", "practice"], help="each kind plays itself")
    parser.add_argument("--seeds", nargs="+", type=int, default=[1])
    asked = parser.parse_args()
    asked.folder.mkdir(parents=True, exist_ok=True)
    failed = False
    for scenario in asked.scenarios:
        for kind, seed in ((kind, seed) for kind in asked.players for seed in asked.seeds):
            match, began = Match(scenario, seed, players=(kind, kind)), process_time()
            try:
                result = finish(match, asked.folder / f"{scenario.replace('/', '-')}-{kind}-{seed}.json")
            except Exception:
                failed = True
                print(f"FAILED: {match}\n{traceback.format_exc(-6)}", flush=True)
            else:
                print(f"ok: {match}: {result}, {process_time() - began:.0f} s of processor time", flush=True)
    return failed


if __name__ == "__main__":
    sys.exit(main())

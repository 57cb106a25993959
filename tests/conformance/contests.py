"""The opponent test: the practice opponent against the other players, on either side."""

from dataclasses import dataclass
from time import process_time

from tests.conformance.kit import start_of
from tutor.engine.playthrough import Playthrough
from tutor.teaching.opponent.matches import play_out, seated, summary


@dataclass(frozen=True)
class Result:
    won: bool
    """By the attacker."""
    turns: int
    conceded: float
    level: str
    slowest: float
    """The most processor seconds that a practice player spent deciding in one turn."""


class _Timed:
    def __init__(self, player):
        self.player, self.spent = player, {}

    def decide(self, choice):
        began, turn = process_time(), choice.position.turn
        decision = self.player.decide(choice)
        self.spent[turn] = self.spent.get(turn, 0) + process_time() - began
        return decision


def fight(contest, attacker, defender, seed):
    position = start_of(contest.scenario)
    kinds = [attacker if side == contest.attacker else defender for side in position.game.sides]
    players = {side: _Timed(player) for side, player in seated(position, kinds, seed).items()}
    run = Playthrough(position, seed=seed)
    list(play_out(run, players))
    ended = summary(run)
    timed = (player for player, kind in zip(players.values(), kinds, strict=True) if kind == "practice")
    slowest = max((seconds for player in timed for seconds in player.spent.values()), default=0)
    won = ended["winner"] == contest.attacker
    return Result(won, ended["turns"], contest.conceded(run.position), ended["level"], slowest)


def wins_enough(results):
    return 10 * sum(result.won for result in results) >= 8 * len(results)


def defends_better(practice, passive):
    """Over the same seeds, it holds out longer or concedes less."""

    def held(results):
        return sum(result.turns if result.won else 10**6 for result in results)

    def conceded(results):
        return sum(result.conceded for result in results)

    return held(practice) > held(passive) or conceded(practice) < conceded(passive)

"""The opponent test: the practice opponent against the other players, on either side."""

from collections.abc import Sequence
from dataclasses import dataclass
from time import process_time

from tutor.conformance.entrants import Contest, start_of
from tutor.engine.advice import Decision
from tutor.engine.playthrough import Playthrough
from tutor.engine.procedure import Choice
from tutor.teaching.opponent import Player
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
    def __init__(self, player: Player) -> None:
        self.player, self.spent = player, dict[int, float]()

    def decide(self, choice: Choice) -> Decision:
        began, turn = process_time(), choice.position.turn
        decision = self.player.decide(choice)
        self.spent[turn] = self.spent.get(turn, 0) + process_time() - began
        return decision


def fight(contest: Contest, attacker: str, defender: str, seed: int) -> Result:
    position = start_of(contest.scenario)
    kinds = [attacker if side == contest.attacker else defender for side in position.game.sides]
    players = {side: _Timed(player) for side, player in seated(position, kinds, seed).items()}
    run = Playthrough(position, seed=seed)
    list(play_out(run, players))
    ended = summary(run)
    timed = (player for player, kind in zip(players.values(), kinds, strict=True) if kind == "practice")
    slowest = max((seconds for player in timed for seconds in player.spent.values()), default=0)
    won = ended["winner"] == contest.attacker
    return Result(won, int(ended["turns"] or 0), contest.conceded(run.position), str(ended["level"]), slowest)


def wins_enough(results: Sequence[Result]) -> bool:
    return 10 * sum(result.won for result in results) >= 8 * len(results)


def defends_better(practice: Sequence[Result], passive: Sequence[Result]) -> bool:
    """Over the same seeds, it holds out longer or concedes less."""

    def held(results: Sequence[Result]) -> int:
        return sum(result.turns if result.won else 10**6 for result in results)

    def conceded(results: Sequence[Result]) -> float:
        return sum(result.conceded for result in results)

    return held(practice) > held(passive) or conceded(practice) < conceded(passive)

"""What a game gives the suite: which games to play, and what must always hold in them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

from tutor.conformance.trials import Trial
from tutor.engine.game import Game
from tutor.engine.position import AnyPosition, Side
from tutor.engine.rules import Rules
from tutor.teaching.opponent.matches import opening


@dataclass(frozen=True)
class Match:
    """One seeded game."""

    scenario: str
    seed: int = 0
    options: tuple[str, ...] = ()
    players: tuple[str, str] = ("random", "random")
    turns: int = 0
    """Stop after this many turns; 0 plays to the end."""

    def __str__(self) -> str:
        options = f" --options {','.join(self.options)}" if self.options else ""
        return f"{self.scenario} --seed {self.seed} --players {','.join(self.players)}{options}"


@dataclass(frozen=True)
class Contest:
    """A scenario for the opponent test."""

    scenario: str
    attacker: Side
    conceded: Callable[[AnyPosition], float] = lambda position: 0
    """What the defender has given up at the end, such as the attacker's points."""
    ci_seeds: tuple[int, ...] = (0,)


@dataclass(frozen=True, kw_only=True)
class Agreement:
    """How a game's questions match its actions."""

    pairings: Mapping[str, Callable[[Trial], None]]
    """By verb, what asks the matching questions about a pick. A roll's verb is `roll` and its rule: `roll 8.12`."""
    no_action: Mapping[str, str] = field(default_factory=dict)
    """Each question that no action matches, and why."""
    scenarios: tuple[str, ...] = ()
    """Files to play from besides the game's own, for actions that those never reach."""
    scenario_steps: int = 5
    match_steps: int = 40
    """How many random picks and rolls are played in each scenario, and from the start of each match."""


@dataclass(frozen=True, kw_only=True)
class Entrant:
    scenarios: tuple[str, ...]
    """What the soak plays, with options mixed at random."""
    ci: tuple[Match, ...]
    """What every run of the tests plays."""
    contests: tuple[Contest, ...] = ()
    agreement: Agreement | None = None
    invariants: Callable[[AnyPosition, AnyPosition], Iterable[str]] = lambda before, after: ()
    """What is wrong with an action that led from one position to the other: the limits that hold on every route."""
    disguise: Callable[[AnyPosition, Side, Random], AnyPosition] = lambda position, side, random: position.game.view(
        position, side
    )
    """A position that the side cannot tell from this one."""
    can_mix: Callable[[tuple[str, ...]], bool] = lambda options: True
    """For options that the rulebook forbids together."""
    most_steps: int = 50_000
    """A game that takes more is endless."""


@lru_cache(8)
def start_of(scenario: str, options: tuple[str, ...] = ()) -> AnyPosition:
    return opening(scenario, options).position


def mixed(entrant: Entrant, seed: int) -> Match:
    """The soak's game for a seed. Practice players take part in some, to reach what random play never does."""
    random, scenario = Random(seed), entrant.scenarios[seed % len(entrant.scenarios)]
    game = start_of(scenario).game
    options: tuple[str, ...] = ()
    share = random.choice([0, 0.15, 0.3, 0.6])
    for name in random.sample(list(game.options), len(game.options)):
        if random.random() < share and entrant.can_mix((*options, name)) and _compatible(game, (*options, name)):
            options += (name,)
    players = random.choices([("random", "random"), ("practice", "random"), ("random", "practice")], [4, 1, 1])[0]
    return Match(scenario, seed, tuple(sorted(options)), players)


def _compatible(game: Game, options: tuple[str, ...]) -> bool:
    try:
        Rules(game.options[name] for name in options)
    except ValueError:
        return False
    return True

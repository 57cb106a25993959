"""The checks that every game passes. A game joins with a file in games/ that sets ENTRANT; see docs/playing.md."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from importlib import import_module
from importlib.util import find_spec
from itertools import islice
from random import Random

from tutor import games
from tutor.engine.playthrough import Playthrough
from tutor.engine.procedure import Choice, Pick
from tutor.engine.rules import Rules
from tutor.files.rule_index import rule_index
from tutor.files.saves import Saver, parse_save
from tutor.teaching.opponent import warnings
from tutor.teaching.opponent.matches import opening, seated, step


@dataclass(frozen=True)
class Match:
    """One seeded game."""

    scenario: str
    seed: int = 0
    options: tuple[str, ...] = ()
    players: tuple[str, str] = ("random", "random")
    turns: int = 0
    """Stop after this many turns; 0 plays to the end."""

    def __str__(self):
        options = f" --options {','.join(self.options)}" * bool(self.options)
        return f"{self.scenario} --seed {self.seed} --players {','.join(self.players)}{options}"


@dataclass(frozen=True)
class Contest:
    """A scenario for the opponent test."""

    scenario: str
    attacker: str
    conceded: Callable = lambda position: 0
    """What the defender has given up at the end, such as the attacker's points."""
    ci_seeds: tuple[int, ...] = (0,)


@dataclass(frozen=True, kw_only=True)
class Entrant:
    scenarios: tuple[str, ...]
    """What the soak plays, with options mixed at random."""
    ci: tuple[Match, ...]
    contests: tuple[Contest, ...]
    invariants: Callable[..., Iterable[str]] = lambda before, after: ()
    """What is wrong with an action that led from one position to the other."""
    disguise: Callable = lambda position, side, random: position.game.view(position, side)
    """A position that the side cannot tell from this one."""
    can_mix: Callable[[tuple[str, ...]], bool] = lambda options: True
    """For options that the rulebook forbids together."""
    most_steps: int = 50_000
    """A game that takes more is endless."""


def _module(game_name):
    return f"tests.conformance.games.{game_name.replace('-', '_')}"


def entrant(game_name):
    return import_module(_module(game_name)).ENTRANT


def joined_games():
    return [name for name in games.NAMES if find_spec(_module(name))]


@lru_cache(8)
def start_of(scenario, options=()):
    return opening(scenario, options).position


def mixed(game_name, seed):
    """The soak's game for a seed. Practice players take part in some, to reach what random play never does."""
    random, joined, game = Random(seed), entrant(game_name), games.game_named(game_name)
    options, share = (), random.choice([0, 0.15, 0.3, 0.6])
    for name in random.sample(list(game.options), len(game.options)):
        if random.random() < share and joined.can_mix((*options, name)) and _compatible(game, (*options, name)):
            options += (name,)
    players = random.choices([("random", "random"), ("practice", "random"), ("random", "practice")], [4, 1, 1])[0]
    return Match(joined.scenarios[seed % len(joined.scenarios)], seed, tuple(sorted(options)), players)


def _compatible(game, options):
    try:
        Rules(game.options[name] for name in options)
    except ValueError:
        return False
    return True


def examine(match, probe_every=150):
    """Plays a game, and fails on a crash, a dead end or any broken promise. Returns the playthrough."""
    position = start_of(match.scenario, match.options).but(tables={})
    game, random = position.game, Random(match.seed)
    joined, run = entrant(game.name), Playthrough(position, seed=match.seed)
    players, saver = seated(position, match.players, match.seed), Saver(run)
    for _ in range(joined.most_steps):
        if run.pending is None or (match.turns and run.position.turn >= position.turn + match.turns):
            break
        before, stop, logged = run.bookmark.start, run.pending, len(run.log)
        probing = random.random() < 1 / probe_every
        if probing:
            check_save(saver)
        if isinstance(stop, Choice) and not run.bookmark.answers and random.random() < 4 / probe_every:
            check_secrets(run, joined.disguise(before, stop.side, random), random)
        step(run, players)
        if probing:
            check_undo(run, stop, logged)
            if isinstance(stop, Choice):
                check_citations(game, warnings(stop, run.picks[-1]))
        run.forget()
        check_citations(game, (reason for entry in run.log[logged:] for reason in entry.reasons))
        assert getattr(stop, "rule", None) is None or stop.rule in rule_index(game.name), f"no rule {stop.rule}"
        if (after := run.bookmark.start) is not before:
            broken = [*_always(before, after), *joined.invariants(before, after)]
            assert not broken, f"turn {before.turn}, {before.side} {before.phase}: {broken}"
    else:
        raise AssertionError(f"still going after {joined.most_steps} steps, in turn {run.position.turn}")
    if run.pending is None:
        outcome = game.outcome(run.position)
        assert outcome, "play stopped, but the game has no outcome"
        assert outcome.value.winner in (*game.sides, "draw")
        check_citations(game, outcome.reasons)
    check_save(saver)
    return run


def _always(before, after):
    if after.turn < before.turn:
        yield "the turn went back"
    if after.phase not in [phase.name for phase in after.game.phases]:
        yield f"{after.phase} is not a declared phase"
    for id_, unit in after.units.items():
        if id_ != unit.id or unit.side not in after.game.sides:
            yield f"{id_} is filed wrongly"


def check_citations(game, reasons):
    index = rule_index(game.name)
    for reason in reasons:
        assert reason.rule in index, f"no rule {reason.rule}: {reason.text}"
        assert reason.text.strip(), f"a reason under {reason.rule} says nothing"
        assert reason.secret_to in ("", *game.sides)


def outline(stop):
    """A stop as its player meets it."""
    offers = [(offer.verb, offer.label, sorted(offer.units), offer.most) for offer in getattr(stop, "offers", ())]
    return type(stop), getattr(stop, "side", ""), getattr(stop, "prompt", ""), offers


def differences(one, other):
    """The parts of two positions that differ, for a message."""
    parts = [
        key
        for key in ("board", "charts", "rules", "control", "markers", "turn", "side", "phase")
        if getattr(one, key) != getattr(other, key)
    ]
    parts += [
        f"{one.units.get(i)} / {other.units.get(i)}"
        for i in {*one.units, *other.units}
        if one.units.get(i) != other.units.get(i)
    ]
    return parts + [f"state.{key}" for key, value in vars(one.state).items() if value != getattr(other.state, key)]


def check_save(saver):
    run, saved = saver.run, parse_save(saver.text())
    assert not saved.notice, saved.notice
    assert saved.run.position == run.position, f"a save changed {differences(run.position, saved.run.position)}"
    assert saved.run.log == run.log, "a save changed the log"
    assert outline(saved.run.pending) == outline(run.pending), "a save changed what is pending"
    assert saved.run.random.getstate() == run.random.getstate(), "a save changed the dice"


def check_undo(run, stop, logged):
    position, log, pending = run.position, list(run.log), outline(run.pending)
    run.back()
    assert (run.position, run.log, outline(run.pending)) == (stop.position, log[:logged], outline(stop)), "undo"
    run.forward()
    assert (run.position, outline(run.pending)) == (position, pending), "redo"
    assert [replace(entry, why="") for entry in run.log[logged:]] == [replace(e, why="") for e in log[logged:]], "redo"


def check_secrets(run, twin, random):
    """A side's options, highlights, previews and refusals are the same in a position that it cannot tell apart."""
    real, side = run.pending, run.pending.side
    if twin is run.bookmark.start:
        return
    # The order of candidates follows the order of the counters, which a view may change.
    order = {id_: n for n, id_ in enumerate(run.bookmark.start.units)}
    twin = twin.but(units=dict(sorted(twin.units.items(), key=lambda item: order.get(item[0], len(order)))))
    other = Playthrough(twin).pending
    assert outline(other) == outline(real), f"{side}'s offers depend on what is hidden"
    seen = real.position.game.view(real.position, side)
    for mine, theirs in zip(real.offers, other.offers, strict=True):
        leak = f"{side}'s '{mine.verb}' depends on what is hidden"
        picks = [
            list(islice(offer.candidates(), 20)) if offer.candidates else [Pick(offer.verb)] for offer in (mine, theirs)
        ]
        assert picks[0] == picks[1], leak
        for unit in random.sample(mine.units, min(3, len(mine.units))):
            assert mine.guide(Pick(mine.verb, (unit,))) == theirs.guide(Pick(mine.verb, (unit,))), leak
        for pick in (pick for pick in picks[0] if set(pick.units) <= set(seen.units)):
            assert real.check(pick) == other.check(pick), f"{leak}: {pick}"
            assert mine.preview(pick) == theirs.preview(pick), f"{leak}: {pick}"

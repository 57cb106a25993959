"""You are the umpire: a short turn played with one planted error, or sometimes none."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import Any, NamedTuple

from tutor.engine.coursework import Brief, Misreading, Play
from tutor.engine.position import AnyPosition
from tutor.engine.question import Answer, Question
from tutor.engine.rules import Rules
from tutor.engine.ruling import Reason
from tutor.files.faults import BadInput, Fault
from tutor.files.rule_index import rule_index
from tutor.games import coursework_for
from tutor.teaching.diagnosis import bearing_on, diagnose
from tutor.teaching.drills import blank_position, game_called, topics_of
from tutor.teaching.owner import components_of

_CLEAN = 0.25
_STEPS = range(4, 8)
_TRIES_EACH, _MOST_TRIES = 12, 1200


class RuleChoice(NamedTuple):
    rule: str
    title: str


@dataclass(frozen=True)
class UmpireTurn:
    seed: int
    steps: tuple[Play, ...]
    """Their positions are under the true rules."""
    wrong: int | None
    """The index of the one wrong step."""
    misreading: Misreading | None
    rule: str
    """The rule broken, as it stands among the choices; empty when none is."""
    choices: tuple[RuleChoice, ...]
    """Four, also when nothing is wrong."""
    reasons: tuple[Reason, ...]
    """What the rules say of the wrong step."""
    answer: Answer | None
    """The true answer to the false claim, with its marks and worksheet."""

    def reasons_for(self, step: int) -> tuple[Reason, ...]:
        """What the rules say of any step, for a learner who stops at a sound one."""
        play = self.steps[step]
        return tuple(dict.fromkeys(r for claim in play.claims for r in claim.answer(play.before).reasons))


def make_umpire_turn(game: str, seed: int, topics: str | Iterable[str] = ()) -> UmpireTurn:
    """The error comes from `topics`, if any of their misreadings can show in a turn."""
    blank = blank_position(game_called(game))
    if components := components_of(blank.game):
        from tutor.teaching.owned_drills import ALL_OURS, printed_by

        with suppress(RuntimeError):
            return _turn(components.on(blank), seed, topics, _MOST_TRIES // 10, printed_by(components, blank))
        blank = blank.but(remark=ALL_OURS)
    return _turn(blank, seed, topics, _MOST_TRIES, lambda unit: unit)


def _turn(
    blank: AnyPosition, seed: int, topics: str | Iterable[str], tries: int, printed: Callable[[Any], Any]
) -> UmpireTurn:
    game = blank.game.name
    coursework, wanted = coursework_for(game), {topic.name for topic in topics_of(game, topics)}
    random = Random(f"{game} umpire {seed}")
    pool = [coursework.misreadings[name] for name in coursework.umpired]
    pool = [misreading for misreading in pool if wanted & set(misreading.topics)] or pool
    if not pool:
        raise BadInput([Fault("", f"There are no turns to umpire for {game}")])
    random.shuffle(pool)
    clean = random.random() < _CLEAN
    for attempt in range(tries):
        aim = () if clean else (pool[attempt // _TRIES_EACH % len(pool)],)
        plays = [_as_ruled(play) for play in coursework.play_turn(Brief(blank, random, 2, aim, printed))]
        if len(plays) not in _STEPS:
            continue
        false = [(n, c) for n, play in enumerate(plays) for c in play.claims if c.unmet(c.answer(play.before))]
        if clean and not false:
            choices = _choices(game, random, [], [*pool, *coursework.misreadings.values()], set())
            return UmpireTurn(seed, tuple(plays), None, None, "", choices, (), None)
        if aim and len({n for n, _ in false}) == 1:
            return _planted(seed, random, plays, *false[0], aim[0])
    raise RuntimeError(f"No turn to umpire came of seed {seed}")


def _as_ruled(play: Play) -> Play:
    def true(position: AnyPosition) -> AnyPosition:
        return position.but(rules=Rules(o for o in position.rules.overlays if o.kind != "misreading"))

    return replace(play, before=true(play.before), after=true(play.after))


def _planted(
    seed: int, random: Random, plays: Sequence[Play], wrong: int, claim: Question, misreading: Misreading
) -> UmpireTurn:
    position = plays[wrong].before
    game, answer = position.game.name, claim.answer(position)
    key = next(key for key, value in claim.expect.items() if answer[key] != value)
    # No other choice may be a fair answer too.
    fair = {reason.rule for reason in answer.reasons if reason.fault}
    for asked, value in claim.expect.items():
        fair |= {m.rule for suspect in diagnose(position, claim, asked, value) for m in suspect.misreadings}
    near, known = bearing_on(position, claim, key), coursework_for(game).misreadings.values()
    choices = _choices(game, random, [misreading.rule], [*random.sample(near, len(near)), *known], fair)
    rule = rule_index(game)[misreading.rule].rule
    return UmpireTurn(seed, tuple(plays), wrong, misreading, rule, choices, answer.reasons, answer)


def _choices(
    game: str, random: Random, right: list[str], decoys: Iterable[Misreading], barred: set[str]
) -> tuple[RuleChoice, ...]:
    index = rule_index(game)
    shut = {index.get(rule) for rule in barred}
    rules = [*(index[rule] for rule in right), *(index[m.rule] for m in decoys if index[m.rule] not in shut)]
    four = list(dict.fromkeys(rules))[:4]
    return tuple(RuleChoice(rule.rule, rule.title) for rule in random.sample(four, len(four)))

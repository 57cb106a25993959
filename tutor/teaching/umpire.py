"""You are the umpire: a short turn played with one planted error, or sometimes none."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from tutor.engine.coursework import Brief, Misreading, Play
from tutor.engine.house_rules import HouseRule, as_printed
from tutor.engine.position import AnyPosition
from tutor.engine.question import Answer, Question
from tutor.engine.rules import Rules
from tutor.engine.ruling import Reason
from tutor.files.faults import BadInput, Fault
from tutor.files.rule_index import Rule, rule_index
from tutor.games import coursework_for
from tutor.teaching.diagnosis import bearing_on, diagnose
from tutor.teaching.drills import blank_position, game_called, topics_of
from tutor.teaching.house_drills import SOUGHT, in_force, near_to
from tutor.teaching.owner import components_of

_CLEAN = 0.25
_STEPS = range(4, 8)
_TRIES_EACH, _MOST_TRIES = 12, 1200


@dataclass(frozen=True)
class UmpireTurn:
    seed: int
    steps: tuple[Play, ...]
    """Their positions are under the true rules."""
    wrong: int | None
    """The index of the one wrong step."""
    misreading: Misreading | None
    """None too where the wrong step keeps to the printed rule, and breaks a house rule."""
    rule: str
    """The rule broken, as it stands among the choices; empty when none is."""
    choices: tuple[Rule, ...]
    """Four, also when nothing is wrong."""
    reasons: tuple[Reason, ...]
    """What the rules say of the wrong step."""
    answer: Answer | None
    """The true answer to the false claim, with its marks and worksheet."""
    correction: str = ""

    def reasons_for(self, step: int) -> tuple[Reason, ...]:
        """What the rules say of any step, for a learner who stops at a sound one."""
        play = self.steps[step]
        return tuple(dict.fromkeys(r for claim in play.claims for r in claim.answer(play.before).reasons))


def make_umpire_turn(
    game: str, seed: int, topics: str | Iterable[str] = (), house: Sequence[HouseRule] = ()
) -> UmpireTurn:
    """The error comes from `topics`, if any of their misreadings can show in a turn."""
    blank = blank_position(game_called(game))
    if components := components_of(blank.game):
        from tutor.teaching.owned_drills import ALL_OURS, printed_by

        with suppress(RuntimeError):
            return _turn(components.on(blank), seed, topics, _MOST_TRIES // 10, printed_by(components, blank), house)
        blank = blank.but(remark=ALL_OURS)
    return _turn(blank, seed, topics, _MOST_TRIES, lambda unit: unit, house)


def _turn(
    blank: AnyPosition,
    seed: int,
    topics: str | Iterable[str],
    tries: int,
    printed: Callable[[Any], Any],
    house: Sequence[HouseRule],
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
    near = near_to(game, house)
    sought = _TRIES_EACH if house and random.random() < SOUGHT else 0
    for attempt in range(tries):
        aim: tuple[Misreading, ...] = () if clean else (pool[attempt // _TRIES_EACH % len(pool)],)
        if attempt < sought:
            # Players who keep to the printed rule may break the house's, and those who misread it may keep the house's.
            aim = random.choice([(), *((m,) for m in pool if m in near and attempt % 2)])
        plays = [_as_ruled(play) for play in coursework.play_turn(Brief(blank, random, 2, aim, printed))]
        if len(plays) not in _STEPS:
            continue
        false = false_as_printed = _false_claims(plays)
        if house:
            plays = _to_one_fault(plays, house)
            false, false_as_printed = _false_claims(plays), [pair for pair in false if pair[0] < len(plays)]
        decided = false != false_as_printed
        if (attempt < sought and not decided) or len(plays) < _STEPS[0] - attempt // _TRIES_EACH:
            continue
        if not false and (clean or decided):
            choices = _choices(game, random, [], [*pool, *coursework.misreadings.values()], set())
            return UmpireTurn(seed, tuple(plays), None, None, "", choices, (), None)
        if len({n for n, _ in false}) != 1:
            continue
        wrong, claim = false[0]
        if false[0] not in false_as_printed:
            broken = _broken(house, plays[wrong].before, claim)
            return _planted(seed, random, plays, wrong, claim, broken.changed.rule, in_force([broken]))
        if aim and not clean:
            correction = f"As printed: {aim[0].correction} {in_force(house)}" if aim[0] in near else aim[0].correction
            return replace(_planted(seed, random, plays, wrong, claim, aim[0].rule, correction), misreading=aim[0])
    raise RuntimeError(f"No turn to umpire came of seed {seed}")


def _false_claims(plays: Sequence[Play]) -> list[tuple[int, Question]]:
    """Each with the index of its step."""
    return [(n, c) for n, play in enumerate(plays) for c in play.claims if c.unmet(c.answer(play.before))]


def _to_one_fault(plays: Sequence[Play], house: Sequence[HouseRule]) -> list[Play]:
    """The turn under the house rules, ended before any second step that they make wrong."""
    ruled = [replace(play, before=play.before.under(*house), after=play.after.under(*house)) for play in plays]
    wrong = sorted({n for n, _ in _false_claims(ruled)})
    return ruled[: wrong[1]] if len(wrong) > 1 else ruled


def _broken(house: Sequence[HouseRule], position: AnyPosition, claim: Question) -> HouseRule:
    """The house rule with which a claim that is true as printed becomes false."""
    printed = as_printed(position)
    return next(rule for n, rule in enumerate(house, 1) if claim.unmet(claim.answer(printed.under(*house[:n]))))


def _as_ruled(play: Play) -> Play:
    def true(position: AnyPosition) -> AnyPosition:
        return position.but(rules=Rules(o for o in position.rules.overlays if o.kind != "misreading"))

    return replace(play, before=true(play.before), after=true(play.after))


def _planted(
    seed: int, random: Random, plays: Sequence[Play], wrong: int, claim: Question, rule: str, correction: str
) -> UmpireTurn:
    position = plays[wrong].before
    game, answer = position.game.name, claim.answer(position)
    key = next(key for key, value in claim.expect.items() if answer[key] != value)
    printed = as_printed(position)
    # No other choice may be a fair answer too.
    fair = {reason.rule for reason in answer.reasons if reason.fault}
    for asked, value in claim.expect.items():
        fair |= {m.rule for suspect in diagnose(printed, claim, asked, value) for m in suspect.misreadings}
    near, known = bearing_on(printed, claim, key), coursework_for(game).misreadings.values()
    choices = _choices(game, random, [rule], [*random.sample(near, len(near)), *known], fair)
    rule = rule_index(game)[rule].rule
    return UmpireTurn(seed, tuple(plays), wrong, None, rule, choices, answer.reasons, answer, correction)


def _choices(
    game: str, random: Random, right: list[str], decoys: Iterable[Misreading], barred: set[str]
) -> tuple[Rule, ...]:
    index = rule_index(game)
    shut = {index.get(rule) for rule in barred}
    rules = [*(index[rule] for rule in right), *(index[m.rule] for m in decoys if index[m.rule] not in shut)]
    four = list(dict.fromkeys(rules))[:4]
    return tuple(random.sample(four, len(four)))

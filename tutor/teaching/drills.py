"""Makes a drill from a seed: a small position on which some misreading gives another answer than the rules."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from random import Random
from typing import NamedTuple

from tutor.engine.board import Board
from tutor.engine.coursework import LEVELS, Brief, Maker, Misreading, Puzzle, Topic
from tutor.engine.position import AnyPosition, Position
from tutor.engine.question import Plain, Question
from tutor.files.charts import shipped_charts
from tutor.files.faults import BadInput, Fault, likely_word, quoted
from tutor.files.positions import default_clock
from tutor.files.scenario import Exercise, Mistake, Scenario
from tutor.games import coursework_for, game_named, names_to_match
from tutor.teaching.diagnosis import misread, value_of, wrong_answers
from tutor.teaching.owner import components_of

_MOST_POSITIONS = 500
_PATIENCE = 4
"""How much longer to look while no candidate tells any suspects apart."""


class WrongAnswer(NamedTuple):
    name: str
    """The misreading's."""
    answer: Plain


@dataclass(frozen=True)
class Drill:
    topic: str
    level: int
    seed: int
    prompt: str
    scenario: Scenario
    mistakes: tuple[WrongAnswer, ...]
    maker: Maker = field(compare=False, repr=False)
    printed: Plain = None
    """The answer by the printed rules, where a house rule gives another."""

    @property
    def position(self) -> AnyPosition:
        return self.scenario.position

    @property
    def question(self) -> Question:
        return self.scenario.questions[0]

    @property
    def key(self) -> str:
        return next(iter(self.question.expect))

    @property
    def solution(self) -> Plain:
        return self.question.expect[self.key]


def _one_of(name: str, what: str, known: Iterable[str]) -> str:
    known, word = list(known), name.strip().casefold()
    if word not in known:
        cause = f"There is no {what} called {quoted(name)} (there are: {', '.join(known)})"
        raise BadInput([Fault("", cause, likely=likely_word(word, known))])
    return word


def game_called(name: str) -> str:
    return _one_of(name, "game", names_to_match(name))


def topics_of(game: str, wanted: str | Iterable[str] = ()) -> tuple[Topic, ...]:
    """The topics named, or with no names all of the game's."""
    topics = coursework_for(game_called(game)).topics
    if not topics:
        raise BadInput([Fault("", f"There are no drills for {game}")])
    wanted = [wanted] if isinstance(wanted, str) else list(wanted)
    return tuple(topics[name] for name in dict.fromkeys(_one_of(n, "drill topic", topics) for n in wanted or topics))


def check_level(level: int) -> None:
    if level not in LEVELS:
        raise BadInput([Fault("", f"There is no level {level}: levels run from {LEVELS[0]} to {LEVELS[-1]}")])


@cache
def blank_position(game_name: str) -> AnyPosition:
    game = game_named(game_name)
    board, charts = Board(game.grid, {}), shipped_charts(game)
    blank: AnyPosition = Position(
        game=game, board=board, charts=charts, units={}, state=game.state_type(), **default_clock(game)
    )
    return blank.under(*game.overlays)


def is_yes_or_no(game: str, maker: Maker) -> bool:
    return game_named(game).questions[maker.ask].keys[maker.key] is bool


def make_drill(
    game: str,
    topic: str,
    seed: int,
    level: int = 1,
    aim: Sequence[str] = (),
    *,
    apart: bool = False,
    ours: bool = False,
    maker: Maker | None = None,
) -> Drill:
    """The same arguments give the same drill.

    `aim` names misreadings to catch: the first that the topic drills for certain, the others as far as they fit. With
    `apart`, the drill is also chosen so that the others do not answer as the first does. With `ours`, an owner's
    components are left out. `maker` is one of the topic's, to use in place of any.
    """
    game, (chosen,) = game_called(game), topics_of(game, topic)
    check_level(level)
    known = coursework_for(game).misreadings
    random = Random(f"{game} {chosen.name} {seed} {level}")
    aim = [_one_of(name, "misreading", known) for name in dict.fromkeys(aim)]
    aimed = [known[name] for name in aim if chosen.name in known[name].topics]
    maker = maker or _maker(game, chosen, aimed, apart, random)
    brief = Brief(blank_position(game), random, level, tuple(m for m in aimed if m.name in maker.catches))
    rivals = [known[name] for name in aim if apart and aimed and name != aimed[0].name]
    if components := None if ours else components_of(game_named(game)):
        from tutor.teaching.owned_drills import search_owned

        puzzle, truth, first = search_owned(_search, maker, brief, rivals, components)
    else:
        puzzle, truth, first = _search(maker, brief, rivals)

    wrong = wrong_answers(puzzle.position, puzzle.question, maker.key)
    caught = sorted(wrong, key=lambda m: (m is not first, chosen.name not in m.topics))
    told = {str(wrong[m]): Mistake(f"{m.told} {m.correction}", wrong[m]) for m in reversed(caught)}
    rules = tuple(dict.fromkeys(m.rule for m in caught if chosen.name in m.topics))
    scenario = Scenario(
        position=puzzle.position,
        title=f"{chosen.title} drill, level {level} (stand-in map and counters)",
        prompt=puzzle.prompt,
        questions=(replace(puzzle.question, expect={maker.key: truth}),),
        exercise=Exercise(key=maker.key, rules=rules, hints=maker.hints, wrong=tuple(told.values())),
    )
    mistakes = tuple(WrongAnswer(m.name, wrong[m]) for m in caught)
    return Drill(chosen.name, level, seed, puzzle.prompt, scenario, mistakes, maker)


def _maker(game: str, topic: Topic, aimed: Sequence[Misreading], apart: bool, random: Random) -> Maker:
    """An aimed drill favours the kinds that cannot be guessed, and that catch many of the others, or with `apart` few."""
    if not aimed:
        return random.choice(topic.makers)

    def weight(maker: Maker) -> int:
        caught = sum(misreading.name in maker.catches for misreading in aimed)
        served = 1 + 4 * (len(aimed) - caught) if apart else caught
        return served if is_yes_or_no(game, maker) else 10 * served

    able = [maker for maker in topic.makers if aimed[0].name in maker.catches]
    return random.choices(able, list(map(weight, able)))[0]


def _briefs(maker: Maker, brief: Brief, most: int) -> Iterator[Brief]:
    """Higher levels try more rules at once. If a position with all of them is hard to find, the first is enough."""
    known = coursework_for(brief.blank.game.name).misreadings
    for attempt in range(_MOST_POSITIONS):
        aim = brief.aim or [known[name] for name in brief.random.sample(maker.catches, len(maker.catches))]
        others = brief.random.sample(aim[1:], min(most, len(aim)) - 1) if attempt < 8 else []
        yield replace(brief, aim=(aim[0], *others))


def _search(maker: Maker, brief: Brief, rivals: Sequence[Misreading]) -> tuple[Puzzle, Plain, Misreading]:
    """The best of a few candidates, its true answer, and the misreading that it is sure to catch."""
    yes_or_no = is_yes_or_no(brief.blank.game.name, maker)
    verdict = brief.random.random() < 0.5 if yes_or_no and not brief.aim else None
    best: tuple[tuple[int, int], Puzzle, Plain, Misreading] | None = None
    tried = 0
    for asked in _briefs(maker, brief, 1 if rivals else brief.level + (not yes_or_no)):
        position, views, first = None, list[AnyPosition](), asked.aim[0]
        others = rivals or asked.aim[1:]
        for puzzle in maker.make(asked):
            tried += 1
            if puzzle.position is not position:
                position = puzzle.position
                views = [misread(position, misreading) for misreading in (first, *others)]
            truth = value_of(position, puzzle.question, maker.key)
            fits = truth is not None and verdict in (None, truth)
            if fits and (wrong := value_of(views[0], puzzle.question, maker.key)) not in (None, truth):
                answers = (value_of(view, puzzle.question, maker.key) for view in views[1:])
                caught = [value for value in answers if value not in (None, truth)]
                # How many of the others are told apart from the first, or else caught along with it.
                served = len(rivals) - caught.count(wrong) if rivals else len(caught)
                score = (served, len({str(value) for value in caught if value != wrong}))
                if best is None or score > best[0]:
                    best = (score, puzzle, truth, first)
                if served == len(others):
                    return best[1:]
            if best and tried >= maker.tries * (_PATIENCE if rivals and not best[0][0] else 1):
                return best[1:]
    if best is None:
        raise RuntimeError(f"{maker.make.__name__} made no position that catches {brief.aim or 'a misreading'}")
    return best[1:]

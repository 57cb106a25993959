"""The agreement test: `ask` against play, in a game's own scenarios, drills and seeded games."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tutor.conformance.comparer import Comparer
from tutor.conformance.entrants import Agreement, Entrant, start_of
from tutor.conformance.trials import Tally, step_at_random
from tutor.engine.coursework import LEVELS
from tutor.engine.game import Game
from tutor.engine.playthrough import Playthrough
from tutor.engine.position import AnyPosition
from tutor.engine.procedure import NEXT, Choice, Pick, Procedure, Roll, Stop
from tutor.files.reading import read_scenario
from tutor.files.scenario import Scenario
from tutor.files.shipped import shipped_scenarios
from tutor.games import coursework_for
from tutor.teaching.drills import make_drill

EAGERNESS = 5


@dataclass(frozen=True)
class Line:
    """A line of play: the picks that a file gives, and then so many random steps."""

    name: str
    position: AnyPosition
    steps: int
    picks: tuple[Pick, ...] = ()
    free: bool = False

    @property
    def procedure(self) -> Procedure:
        return self.position.game.free_play if self.free else self.position.game.next_action


def compare(entrant: Entrant, seed: int = 0) -> Tally:
    """Fails at the first disagreement, or if a question is left out. Returns what was compared."""
    game, agreement = start_of(entrant.scenarios[0]).game, entrant.agreement
    assert agreement, f"the Entrant of {game.name} has no agreement"
    comparer = Comparer(agreement, seed, EAGERNESS)
    for line in _lines(game, entrant, agreement, seed):
        try:
            _follow(line, comparer)
        except Exception as error:
            error.add_note(f"In {line.name}, with seed {seed}")
            raise
    left_out = list(_left_out(game, agreement, comparer.tally))
    assert not left_out, "\n".join(left_out)
    return comparer.tally


def _lines(game: Game, entrant: Entrant, agreement: Agreement, seed: int) -> Iterator[Line]:
    for name in (*shipped_scenarios(game.name), *agreement.scenarios):
        scenario = read_scenario(name)
        for picks in _written_play(scenario):
            yield Line(scenario.source, scenario.position, agreement.scenario_steps, picks, scenario.free)
    for topic in coursework_for(game.name).topics:
        for level in LEVELS:
            drill = make_drill(game.name, topic, seed, level, ours=True)
            yield Line(f"the {topic} drill at level {level}", drill.position, agreement.scenario_steps)
    for match in entrant.ci:
        yield Line(match.scenario, start_of(match.scenario, match.options), agreement.match_steps)


def _written_play(scenario: Scenario) -> Iterable[tuple[Pick, ...]]:
    """Lessons play the rare actions that chance would seldom reach."""
    lines = [tuple(pick for beat in scenario.script for pick in beat.play)]
    if exercise := scenario.exercise:
        lines += [exercise.solution, *(mistake.play for mistake in exercise.wrong)]
    return [line for line in lines if line] or [()]


def _follow(line: Line, comparer: Comparer) -> None:
    run = Playthrough(line.position, line.procedure, seed=comparer.random.getrandbits(32))
    for pick in (pick for pick in line.picks if pick != NEXT):
        run.read_on()
        while isinstance(run.pending, Roll) and pick.verb != "roll":
            run.roll()
            run.read_on()
        stop, bookmark = run.pending, run.bookmark
        if stop and (run.answer(pick).value or _is_well_formed(stop, pick)):
            comparer.at(stop, bookmark, line.procedure, pick, always=True)
    for _ in range(line.steps):
        run.read_on()
        stop, bookmark = run.pending, run.bookmark
        if stop is None:
            break
        step_at_random(run, comparer.random)
        comparer.at(stop, bookmark, line.procedure, run.picks[-1])
        run.forget()


def _is_well_formed(stop: Stop, pick: Pick) -> bool:
    """A written pick may not fit the stop that other dice have led to."""
    return isinstance(stop, Choice) and not stop.misfits(pick)


def _left_out(game: Game, agreement: Agreement, tally: Tally) -> Iterator[str]:
    compared = {name for name, _key, _verdict in tally}
    for name in agreement.no_action:
        if name in compared or name not in game.questions:
            yield f"'{name}' is under no_action, but it is {'compared' if name in compared else 'no question'}"
    for name, kind in game.questions.items():
        if name not in compared and name not in agreement.no_action:
            yield f"'{name}' was never compared with play: pair it with its action, or put it under no_action"
        elif name in compared and "legal" in kind.keys:
            for verdict, which in ((True, "a legal"), (False, "an illegal")):
                if not tally[name, "legal", verdict]:
                    yield f"'legal' of '{name}' was never compared for {which} pick"

"""Seeded wrong answers that no author foresaw, for any exercise or drill."""

from fractions import Fraction
from itertools import islice

from tutor.engine.grid import Hex
from tutor.engine.procedure import Choice, Roll
from tutor.engine.question import plain
from tutor.teaching.controllers.series import exercise_controller

ODDS = ("1:2", "1:1", "2:1", "3:1", "5:1")


def wrong_values(position, question, key, random, count):
    kind, truth = position.game.questions[question.ask], question.answer(position)[key]
    if isinstance(truth, bool):
        return [not truth]
    if isinstance(truth, list):
        others = [hex_ for hex_ in position.board.terrain if hex_ not in truth]
        near = [hex_ for hex_ in others if set(position.board.neighbours[hex_]) & set(truth)] or others
        tries = [sorted([*truth, random.choice(pool)]) for pool in (near, others) if pool]
        tries += [sorted(random.sample(truth, len(truth) - 1))] if truth else []
        tries += [sorted(random.sample(others, min(2, len(others))))]
    elif kind.choices.get(key):
        tries = list(kind.choices[key])
    elif kind.keys[key] in (int, Fraction):
        tries = [plain(Fraction(truth) + step) for step in (-3, -2, -1, 1, 2, 5)]
    else:
        tries = list(position.board.terrain if kind.keys[key] == Hex else ODDS)
    tries = [value for value in tries if value != truth]
    return random.sample(tries, min(count, len(tries)))


def _blunder(scenario, random):
    """A few random legal picks, and then Check."""
    controller, picks = exercise_controller(scenario), random.randint(1, 3)
    while controller.run.pending and not controller.tries.over and picks:
        stop = controller.run.pending
        if isinstance(stop, Choice):
            offers = (list(islice(offer.options(), 12)) for offer in random.sample(stop.offers, len(stop.offers)))
            controller.submit(random.choice(next(filter(None, offers))))
            picks -= 1
        else:
            controller.use("roll" if isinstance(stop, Roll) else "next")
    controller.use("check")
    return controller


def misses(scenario, random, count):
    """Each wrong answer or line of play, with what the page says to it."""
    exercise = scenario.exercise
    if exercise.goal:
        played = (_blunder(scenario, random) for _ in range(count))
        yield from ((one.run.picks, one.feedback) for one in played if one.feedback.tone == "wrong")
    elif exercise.key:
        for given in wrong_values(scenario.position, scenario.questions[0], exercise.key, random, count):
            controller = exercise_controller(scenario)
            controller.submit(given)
            yield given, controller.feedback
    for option in exercise.options:
        if not option.right:
            controller = exercise_controller(scenario)
            controller.choose(option)
            yield option.text, controller.feedback

"""A learner who works controllers, and whose record grows as the browser's would."""

import time

from tutor.teaching.controllers.drill import DrillController
from tutor.teaching.controllers.goal import GoalController
from tutor.teaching.diagnosis import misread, value_of
from tutor.teaching.mastery import standings
from tutor.teaching.progress import Progress


class Learner:
    def __init__(self, game="inchon"):
        self.game, self.progress, self.clock = game, Progress(), time.time

    def opens(self, controller):
        controller.report = self._record
        controller.recall(self.progress)
        return controller

    def _record(self, attempt):
        self.progress = self.progress.after(attempt, self.clock())

    def standings(self):
        return standings(self.progress, self.game, self.clock())


def answer(controller, *misreadings):
    """Answers a drill or an exercise as one who holds these misreadings would. A goal is played by its solution."""
    if isinstance(controller, DrillController):
        drill = controller.session.drill
        controller.submit(value_of(misread(drill.position, *misreadings), drill.question, drill.key))
        return
    scenario = controller.scenario
    if isinstance(controller, GoalController):
        controller.run.follow(scenario.exercise.solution)
        controller.run.read_on()
        controller.check()
    elif scenario.exercise.options:
        controller.choose(next(option for option in scenario.exercise.options if option.right))
    else:
        controller.submit(scenario.questions[0].answer(misread(scenario.position, *misreadings))[scenario.exercise.key])

"""A demonstration that sets one misreading beside the rule."""

from dataclasses import replace

from tutor.engine.coursework import Misreading
from tutor.files.scenario import Beat, Scenario
from tutor.teaching.controllers.answering import written
from tutor.teaching.drills import make_drill


def demonstration_of(game: str, misreading: Misreading) -> Scenario:
    """On a drill's position, where the two give different answers. The misreading must have a drill topic."""
    drill = make_drill(game, misreading.topics[0], 1, aim=[misreading.name])
    mistaken = next(mistake.answer for mistake in drill.mistakes if mistake.name == misreading.name)
    right, wrong = (written(value, drill.position, drill.question, drill.key) for value in (drill.solution, mistaken))
    script = (
        Beat(f"The answer is **{right}**.", question=drill.question, predict=drill.prompt),
        Beat(f"Whoever believes “{misreading.title}” gets {wrong}. {misreading.correction}", question=drill.question),
    )
    source = f"{game} misreading {misreading.name}"
    return replace(drill.scenario, title=misreading.title, script=script, exercise=None, source=source)

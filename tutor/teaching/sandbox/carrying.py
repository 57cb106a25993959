"""What "Open in sandbox" takes with it."""

from dataclasses import replace

from tutor.engine.rules import Rules
from tutor.files.links import write_link
from tutor.files.scenario import Scenario
from tutor.files.writing import write_scenario
from tutor.teaching.controllers.screen import Screen


def carried(screen: Screen) -> str:
    """A link's fragment for the position as the reader sees it, under the true rules."""
    position = screen.position
    true = Rules(o for o in position.rules.overlays if o.kind != "misreading")
    show = tuple(button.key.removeprefix("layer ") for button in screen.layers if button.on)
    questions = (replace(screen.asked[0], expect={}, cites=()),) if screen.asked else ()
    scenario = Scenario(position=position.but(rules=true), title=screen.title, show=show, questions=questions)
    return write_link(write_scenario(scenario))

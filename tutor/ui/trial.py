"""Try it: a rule's exercises, opened over whatever page the reader is on."""

from functools import partial

from tutor.files.faults import BadInput, Fault
from tutor.files.practice import positions_for
from tutor.files.reading import read_exercise
from tutor.files.scenario import Scenario
from tutor.teaching.controllers.series import SeriesController
from tutor.teaching.owner import owned
from tutor.ui.activity import Activity

_MOST_EXERCISES = 4


def _read(name: str) -> Scenario:
    return owned(read_exercise(name))


class SheetActivity(Activity):
    """One that opens over a page."""

    plain_charts = True  # A plot cannot size itself outside the notebook's layout.


class Trial(SheetActivity):
    def __init__(self, game: str, rule: str) -> None:
        names = positions_for(game, rule)[:_MOST_EXERCISES]
        if not names:
            raise BadInput([Fault("", f"No exercise practises rule {rule}")])
        super().__init__(lambda: SeriesController([(name, partial(_read, name)) for name in names]))

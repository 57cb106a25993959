"""Section 7: the New Units Phase."""

from tutor.engine.procedure import Note, Steps
from tutor.engine.ruling import Reason
from tutor.games.inchon.model.counters import UN
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.play.nkpa_reinforcements import nkpa_reinforcements
from tutor.games.inchon.play.replacements import take_replacements
from tutor.games.inchon.play.un_reinforcements import un_reinforcements


def new_units(position: Pos) -> Steps[Pos]:
    before = position
    position = yield from (un_reinforcements if position.side == UN else nkpa_reinforcements)(position)
    if position.units.keys() - before.units.keys():
        yield Note(position, (Reason("7.2C", "The new units move as usual in the Movement Phase that follows."),))
    elif position is before:
        text = f"No new {position.side} units {'come on' if position.state.schedule else 'are due'}."
        yield Note(position, (Reason("4.2", text),), pause=True)
    return (yield from take_replacements(position))

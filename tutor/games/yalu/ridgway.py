"""Section 18: General Ridgway."""

from tutor.engine.procedure import Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.engine.words import dice
from tutor.games.yalu.components import UN, Pos
from tutor.games.yalu.dates import since
from tutor.games.yalu.menu import told


@part
def may_take_command(position: Pos) -> bool:
    return position.state.ridgway == "waiting" and since(position, "dec", 3)


def roll_for_ridgway(position: Pos) -> Steps[Pos]:
    if not may_take_command(position):
        return position
    roll = (yield Roll(position, UN, "Roll for Ridgway: a 6 puts him in command.", "18.1")).number
    if roll < 6:
        return (
            yield from told(position, Reason("18.1", f"{dice([roll])} Walker stays in command. Roll again next turn."))
        )
    yield from told(position, Reason("18.1", f"{dice([roll])} Walker is killed, and Ridgway takes command."))
    roll = (
        yield Roll(position, UN, "Roll for his effect on the troops: anything but a 6 inspires them.", "18.2")
    ).number
    effect = (
        "Communist attacks on US and UK units add 1 to their rolls" if roll < 6 else "Communist attacks are no harder"
    )
    always = Reason("18.3", "Either way, all US units may now fire on human waves, and nobody may bug out.")
    position = position.with_state(ridgway="inspiring" if roll < 6 else "in-command")
    return (yield from told(position, Reason("18.2", f"{dice([roll])} {effect}."), always, pause=True))

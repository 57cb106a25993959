"""The rolls for Ridgway."""

from tutor.engine.procedure import Roll, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import dice
from tutor.games.yalu.model.counters import UN
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.ridgway import COMMAND_ROLL, RIDGWAY_DRM, UNINSPIRING_ROLL, may_take_command
from tutor.kit.menu import told


def roll_for_ridgway(position: Pos) -> Steps[Pos]:
    if not may_take_command(position):
        return position
    roll = (yield Roll(position, UN, f"Roll for Ridgway: a {COMMAND_ROLL} puts him in command.", "18.1")).number
    if roll != COMMAND_ROLL:
        yield from told(position, Reason("18.1", f"{dice([roll])} Walker stays in command. Roll again next turn."))
        return position
    yield from told(position, Reason("18.1", f"{dice([roll])} Walker is killed, and Ridgway takes command."))
    prompt = f"Roll for his effect on the troops: anything but a {UNINSPIRING_ROLL} inspires them."
    roll = (yield Roll(position, UN, prompt, "18.2")).number
    if roll == UNINSPIRING_ROLL:
        position, effect = position.with_state(ridgway="in-command"), "Communist attacks are no harder"
    else:
        position = position.with_state(ridgway="inspiring")
        effect = f"Communist attacks on US and UK units add {RIDGWAY_DRM} to their rolls"
    always = Reason("18.3", "Either way, all US units may now fire on human waves, and nobody may bug out.")
    return (yield from told(position, Reason("18.2", f"{dice([roll])} {effect}."), always, pause=True))

"""The Defensive Fire Subphase, one fire at a time."""

from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.yalu.model.state import Pos, troops
from tutor.games.yalu.play.conscription import remove_strays
from tutor.games.yalu.play.fire_results import resolve_fire
from tutor.games.yalu.play.firing import fire_action
from tutor.games.yalu.play.marks import attack_marks
from tutor.games.yalu.play.supporting import add_support
from tutor.games.yalu.rules.defensive_fire import chance_to_defend
from tutor.games.yalu.rules.fire import Fire
from tutor.kit.actions import button
from tutor.kit.menu import choose, told


def _defend(position: Pos, fire: Fire) -> Steps[Pos]:
    position, fire = yield from add_support(position, fire)
    position = yield from remove_strays((yield from resolve_fire(position, fire)))
    if emptied := [h for h in fire.hexes if not troops(position, h, position.side)]:
        yield from told(position, Reason("10.6.4", f"Defenders never advance, so {listed(emptied)} stays empty."))
    return position


def defend_once(position: Pos) -> Steps[Pos | None]:
    chance = chance_to_defend(position)
    if not chance.aims:
        if position.state.attacks:
            yield from told(position, Reason("10.6.1", "No defender is left with a target to fire at."))
        return None
    prompt = "Your units under attack may fire first."
    menu = fire_action(chance, _defend), button("done", "End defensive fire")
    return (yield from choose(position, chance.side, prompt, "10.6.1", menu, marks=attack_marks(position)))

"""Choices of a button, a counter or a hex. None is put when there is only one answer."""

from collections.abc import Callable, Mapping, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.citing import bars
from tutor.kit.actions import button, hex_action, unit_action
from tutor.kit.menu import ask


def one_of(position: Pos, side: Side, prompt: str, rule: str, labels: Mapping[str, str]) -> Steps[str]:
    """Gives the button's verb."""
    if len(labels) == 1:
        return next(iter(labels))
    return (yield from ask(position, side, prompt, f"OCS {rule}", (button(*each) for each in labels.items()))).verb


def one_unit(
    position: Pos, prompt: str, rule: str, verb: str, label: str, able: Sequence[str], refusal: Callable[[str], Reason]
) -> Steps[str]:
    """Their owner picks one of the `able`."""
    if len(able) == 1:
        return able[0]
    action = unit_action(
        position, verb, label, "Click a counter.", able, lambda _, u: [] if u.id in able else [refusal(u.id)]
    )
    return (yield from ask(position, position.units[able[0]].side, prompt, f"OCS {rule}", action)).units[0]


def one_hex(position: Pos, side: Side, prompt: str, rule: str, verb: str, hexes: Sequence[Hex]) -> Steps[Hex]:
    """The first is the usual one."""
    if len(hexes) == 1:
        return hexes[0]

    def judge(_: Pos, hex_: Hex) -> list[Reason]:
        return [] if hex_ in hexes else [bars(rule, f"{hex_} is not open. {prompt}", [hex_])]

    action = hex_action(position, verb, verb.title(), "Click a tinted hex.", hexes, judge)
    pick = yield from ask(position, side, prompt, f"OCS {rule}", action, button("default", f"To {hexes[0]}"))
    return hexes[0] if pick.verb == "default" else pick.hexes[0]

"""An action is an offer together with what carries it out. A menu puts some to a side, and does the one picked."""

from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TypeAlias

from tutor.engine.look import Marks
from tutor.engine.position import AnyPosition, Pos, Side
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.worksheet import Worksheet

Result: TypeAlias = AnyPosition | Ruling[AnyPosition] | Steps[AnyPosition | None] | None
"""The position after an action: bare, with reasons for the log, or after further steps. None if the side has finished."""


def nothing(*_: object) -> None:
    """Performs an action that ends a phase, declines, or is left to whoever called `ask`."""


@dataclass(frozen=True, kw_only=True)
class Action(Offer):
    perform: Callable[[Pick], Result] = nothing
    """Gets a pick that `check` has passed."""
    when: bool = True
    """While this is false, menus leave the action out."""

    def then(self, sequel: Callable[[AnyPosition], Result]) -> "Action":
        """The same action, with something more done to the position that it leads to."""

        def perform(pick: Pick) -> Steps[AnyPosition | None]:
            after = yield from played(self.perform(pick))
            return None if after is None else (yield from played(sequel(after)))

        return replace(self, perform=perform)


Menu: TypeAlias = "Action | Iterable[Menu] | None"
"""Actions in the order of their buttons, nested at will."""


def on_offer(menu: Menu) -> Iterator[Action]:
    if isinstance(menu, Action):
        if menu.when:
            yield menu
    elif menu is not None:
        for entry in menu:
            yield from on_offer(entry)


def told(position: Pos, *reasons: Reason, pause: bool = False) -> Steps[Pos]:
    """Logs the reasons, if there are any."""
    if reasons:
        yield Note(position, reasons, pause)
    return position


def logged(ruling: Ruling[Pos]) -> Steps[Pos]:
    return told(ruling.value, *ruling.reasons)


def played(result: Result) -> Steps[AnyPosition | None]:
    """Any form of result, as steps."""
    if isinstance(result, Ruling):
        return (yield from logged(result))
    if isinstance(result, Generator):
        return (yield from result)
    return result


def ask(
    position: AnyPosition,
    side: Side,
    prompt: str,
    rule: str,
    *menu: Menu,
    marks: Marks | None = None,
    sheet: Worksheet | None = None,
) -> Steps[Pick]:
    """Gives the pick and performs nothing, for a choice whose answer is not a position: which unit leads, say."""
    return (yield Choice(position, side, prompt, tuple(on_offer(menu)), rule, marks or Marks(), sheet))


def choose(
    position: Pos,
    side: Side,
    prompt: str,
    rule: str,
    *menu: Menu,
    marks: Marks | None = None,
    sheet: Worksheet | None = None,
) -> Steps[Pos | None]:
    """Performs the action that the side picks. None if that is one with nothing to perform, such as "End movement"."""
    actions = tuple(on_offer(menu))
    pick = yield from ask(position, side, prompt, rule, actions, marks=marks, sheet=sheet)
    action = next(action for action in actions if action.verb == pick.verb)
    return (yield from played(action.perform(pick)))  # type: ignore[return-value]  # A game's actions stay in that game.


def act(position: Pos, side: Side, prompt: str, rule: str, *menu: Menu, marks: Marks | None = None) -> Steps[Pos]:
    """Like `choose`, but an action with nothing to perform leaves the position as it is."""
    return (yield from choose(position, side, prompt, rule, *menu, marks=marks)) or position

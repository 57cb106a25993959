"""Numbers an activity's screens, so that a click answers only the one that it was made on."""

from tutor.ui.messages import Enter, FromPage, MapClick, Press


class Screens:
    """A redraw that leaves the question standing spoils no click, so a quick reader need not wait for each answer."""

    def __init__(self) -> None:
        self.number = 0
        self.asked_on = 0
        """The first screen that asked the present question."""
        self._pressed_on: dict[str, int] = {}
        """For each button, the screen that stood when it was last pressed."""

    def admits(self, message: FromPage) -> bool:
        if not isinstance(message, Press | Enter | MapClick):
            return True
        if message.screen < self.asked_on:
            return False
        if isinstance(message, Press) and not message.content:  # Several files can come from one screen.
            # Pressed again by someone who has yet to see what the first press did.
            if message.screen <= self._pressed_on.get(message.key, -1):
                return False
            self._pressed_on[message.key] = self.number
        return True

    def advance(self, new_question: bool) -> None:
        self.number += 1
        if new_question:
            self.asked_on = self.number
            self._pressed_on.clear()

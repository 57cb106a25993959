"""Works a widget without a browser, as a reader who has always seen the latest screen."""

from tutor.ui.messages import Enter, MapClick, Press


class Reader:
    def __init__(self, widget):
        self.widget, self.panel = widget, widget.panel

    @property
    def html(self):
        return " ".join(self.panel.regions.values())

    def send(self, message):
        self.panel.receive(message)
        assert self.panel.failures == []
        return self

    def press(self, *keys):
        for key in keys:
            self.send(Press(key, self.panel.screens.number))
        return self

    def enter(self, key, text):
        return self.send(Enter(key, self.panel.screens.number, text))

    def unit(self, *units):
        for unit in units:
            self.send(MapClick("unit", unit, self.panel.screens.number))
        return self

    def hex(self, *hexes):
        for hex_ in hexes:
            self.send(MapClick("hex", hex_, self.panel.screens.number))
        return self

"""For a map with no panel beside it: a widget that sends the map's picks to the kernel."""

import anywidget


class PickRelay(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
      addEventListener("tutor-pick", ({ target, detail }) => el.parentElement.contains(target) && model.send(detail));
    } }"""

    def __init__(self, on_hex, on_unit):
        super().__init__()
        self.on_msg(lambda _, pick, __: {"hex": on_hex, "unit": on_unit}[pick["kind"]](pick["name"]))

"""Working a controller at random, and comparing what two of them show."""

import json
from dataclasses import fields, replace

from tutor.teaching.controllers.screen import Link, Setting

TYPED = ["3", "1", "", "2:1", "-1", "7.5", "99", "<b>", "½", "0202", "Some words"]


def shown(controller, but=()):
    """All of its screen that a reader can see, less the controls whose keys are in `but`."""
    screen = controller.screen()
    held = ("pips", "rows", "after", "footer", "layers", "tools", "log_tools", "corner", "clicker")
    found = {field.name: getattr(screen, field.name) for field in fields(screen) if field.name not in held}
    found["position"] = replace(screen.position, tables={})
    found["controls"] = [
        {name: value for name, value in vars(control).items() if not callable(value)}
        for control in screen.controls()
        if control.key not in but
    ]
    found["labels"] = [row.label for row in (*screen.rows, *screen.after, *screen.tools)]
    return found


def through_json(memento):
    return json.loads(json.dumps(memento))


def reloaded(controller, make):
    again = make()
    again.resume(through_json(controller.memento()))
    return again


def act_at_random(controller, random, but=()):
    """One click on a counter, a hex near one, or a control."""
    screen = controller.screen()
    position, chance = screen.position, random.random()
    controls = [c for c in screen.controls() if c.key not in but and not isinstance(c, Link)]
    assert len({control.key for control in controls}) == len(controls)
    units = [unit for unit in position.units.values() if unit.hex in position.board]
    if units and chance < 0.2:
        controller.click_unit(random.choice(units).id)
    elif chance < 0.45:
        near = [hex_ for unit in units for hex_ in (unit.hex, *position.board.neighbours[unit.hex])]
        controller.click_hex(random.choice(near or list(position.board.terrain)))
    else:
        main = [c for row in (*screen.rows, *screen.after) for c in row.controls if c in controls]
        control = random.choice(main if main and chance < 0.75 else controls)
        choices = [value for value, _ in control.choices] if isinstance(control, Setting) else []
        controller.use(control.key, random.choice(choices or TYPED))

"""What an edit of a position starts from."""

from dataclasses import fields

from tutor.engine.position import AnyPosition


def unfilled(whole: AnyPosition) -> AnyPosition:
    """The position less what the game fills in by itself, which must not outlast its cause."""
    position = whole
    prepare, plain = whole.game.prepare, whole.game.state_type()
    control = {h: side for h, side in whole.control.items() if all(unit.side != side for unit in whole.at(h))}
    if prepare(position.but(control=control)) == whole:
        position = position.but(control=control)
    for name in (field.name for field in fields(plain) if field.init):
        if getattr(position.state, name) != getattr(plain, name):
            less = position.with_state(**{name: getattr(plain, name)})
            position = less if not any(whole.game.flaws(less)) and prepare(less) == whole else position
    return position

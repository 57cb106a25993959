"""What a scenario file may not set up."""

from collections.abc import Iterator

from tutor.engine.game import Flaw

from .state import Pos


def flaws(position: Pos) -> Iterator[Flaw]:
    for hex_, (first, *others) in position.stacks.items():
        for other in others:
            yield Flaw(f"{other.id} cannot share {hex_} with {first.id}", other.id)

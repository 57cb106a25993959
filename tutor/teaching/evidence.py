"""How likely a learner is to hold each misreading, by Bayes's rule on their answers."""

from collections.abc import Iterable, Mapping, Sequence
from math import prod

from tutor.engine.question import Plain

PRIOR = 0.1
SLIP = 0.1
"""How often anyone answers at random."""
SURE = 0.93
"""Above what two yes-or-no answers can reach, since two slips in a row are not rare enough."""
_LEAST, _MOST = 0.01, 0.995
"""No belief gets beyond changing."""


def luck(given: Plain) -> float:
    """The chance that a slip lands on this very answer."""
    if isinstance(given, bool):
        return 1.0
    return 0.1 if isinstance(given, list) else 0.25


def after_right(beliefs: Mapping[str, float], caught: Iterable[str]) -> dict[str, float]:
    """A right answer counts against each misreading that would have given another."""
    return {name: _weighed(beliefs.get(name, PRIOR), SLIP / (1 - SLIP)) for name in caught}


def after_wrong(
    beliefs: Mapping[str, float], caught: Iterable[str], fits: Sequence[tuple[str, ...]], given: Plain
) -> dict[str, float]:
    """`fits` are the misreadings, alone or in pairs, that give this answer. Rivals share the credit for it."""

    def chance(name: str, held: bool) -> float:
        groups = (group for group in fits if held or name not in group)
        unexplained = prod(1 - prod(beliefs.get(n, PRIOR) for n in group if n != name) for group in groups)
        return (1 - SLIP) * (1 - unexplained) + SLIP * luck(given)

    fitting = {name for group in fits for name in group}
    # A misreading that gives a third answer may be masked by another, so it is only mildly discounted.
    ratios = {name: chance(name, True) / chance(name, False) if name in fitting else 0.7 for name in caught}
    return {name: _weighed(beliefs.get(name, PRIOR), ratio) for name, ratio in ratios.items()}


def _weighed(belief: float, ratio: float) -> float:
    return round(min(max(belief * ratio / (belief * ratio + 1 - belief), _LEAST), _MOST), 4)

"""Classic Yalu, as the rest of the tutor sees it."""

from collections.abc import Iterable
from dataclasses import replace

from tutor.engine.game import Flaw
from tutor.games.yalu import charts
from tutor.games.yalu.components import COMMUNIST, Pos
from tutor.games.yalu.declaration import GAME as DELUXE
from tutor.games.yalu_classic import combat, movement, numbering  # noqa: F401 (they fill in the overlay)
from tutor.games.yalu_classic.edition import CLASSIC
from tutor.games.yalu_classic.sequence import AIR_POWER

TURNS = range(1, 27)
# The example of play fixes these values for Deluxe only.
_CHARTS = (
    replace(charts.TURN_TRACK, rows=tuple(map(str, TURNS)), printed=frozenset()),
    replace(
        charts.WEATHER_EFFECTS, printed=charts.WEATHER_EFFECTS.printed - {("subfreezing-overcast", "offensive-air")}
    ),
)


def flaws(position: Pos) -> Iterable[Flaw]:
    yield from DELUXE.flaws(position)
    if (position.side, position.phase) == (COMMUNIST, "morale"):
        yield Flaw("the Classic game has no Communist Morale Phase", key="phase")
    if position.state.ridgway != "waiting":
        yield Flaw("the Classic game has no rule for Ridgway", key="ridgway")
    if any(attack.artillery for attack in position.state.attacks):
        yield Flaw("the Classic game has no Communist artillery", key="attacks")
    for unit in position.units.values():
        if unit.regrouping:
            yield Flaw(f"{unit.id} cannot be marked as regrouping: in the Classic game it regroups at once", unit.id)


GAME = replace(
    DELUXE,
    name="yalu-classic",
    title="Yalu (Classic)",
    edition="Classic",
    base=DELUXE.name,
    overlays=(CLASSIC,),
    legend=replace(DELUXE.legend, void_at={"port": ("iwon", "chinampo")}),
    charts={name: spec for name, spec in DELUXE.charts.items() if name != "attack-supply"}
    | {spec.name: spec for spec in _CHARTS},
    turns=TURNS,
    options={AIR_POWER.name: AIR_POWER},
    questions={name: numbering.question(kind) for name, kind in DELUXE.questions.items()},
    flaws=flaws,
    next_action=numbering.procedure(DELUXE.next_action),
    free_play=numbering.procedure(DELUXE.free_play),
    outcome=numbering.verdict_of(DELUXE.outcome),
)

"""OCS 9.11: picking who loses a step."""

from collections.abc import Sequence

from tutor.engine.position import ids
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import counted
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.choices import one_unit
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.losses import lose_step, steps_of
from tutor.kit.menu import told


def take_losses(
    position: Pos,
    units: Sequence[str],
    count: int,
    rule: str,
    *,
    lead: str = "",
    spread: bool = False,
    hit: list[str] | None = None,
) -> Steps[Pos]:
    """The owner picks. `lead` loses first; with `spread`, nobody loses twice until all in `hit` have lost once."""
    hit = [] if hit is None else hit
    for left in range(count, 0, -1):
        alive = position.named(units)
        if not alive:
            break
        able, cited, cause = ids(alive), rule, ""
        if lead in able and not hit:
            able, cited, cause = (lead,), "9.11c", ": the first loss falls on the lead unit"
        elif spread:
            able = tuple(id_ for id_ in able if id_ not in hit) or able

        def refusal(id_: str) -> Reason:
            if id_ in units:
                return bars("9.11c", f"{id_} loses no second step until every unit has lost one.", units=[id_])
            return bars(rule, f"{id_} is not one of the units that must bear this loss.", units=[id_])

        if steps_of(position, units) <= left:
            able = able[:1]
        prompt = f"Lose {counted(left, 'step')}: pick who loses the next."
        loser = yield from one_unit(position, prompt, rule, "lose", "Lose a step", able, refusal)
        hit.append(loser)
        hex_, position = position.units[loser].hex, lose_step(position, loser)
        fate = "loses a step" if loser in position.units else "is eliminated"
        yield from told(position, says(cited, f"{loser} {fate}{cause}.", [hex_], [loser]))
    return position

"""The counters, in the colours of 2.2."""

from tutor.engine.look import Face
from tutor.engine.words import counted
from tutor.games.korea95.components import NORTH, Pos, Unit, box_of
from tutor.games.korea95.set_up import AREAS

COLOURS = {
    "north": ("#a81c1c", "#ffffff"),
    "rok": ("#1f4f96", "#ffffff"),
    "us-army": ("#8fb878", "#111111"),
    "us-marines": ("#24512f", "#ffffff"),
    "naval": ("#5c636b", "#ffffff"),
}
SIZE_MARKS = {"division": "XX", "brigade": "X", "regiment": "III"}
SYMBOLS = {"semi-motorized": "semi-motorized-infantry", "combined-arms": "armored-cavalry", "naval": "ship"}
SYMBOLS |= {"corps": "hq", "mechanized-corps": "mechanized", "armored-corps": "armor", "parachute-recon": "recon"}
SYMBOLS |= {"airborne-commando": "airborne", "marine-commando": "marine", "river-commando": "commando"}


def factors(unit: Unit) -> str:
    if unit.is_naval:
        return str(unit.cf)
    strength = f"({unit.cf})" if unit.is_artillery else str(unit.cf)
    return f"{strength}{'v' if unit.is_airmobile else '-'}{f'({unit.ma})' if unit.is_helicopter else unit.ma}"


def _set_up(position: Pos, unit: Unit) -> tuple[list[str], tuple[str, ...]]:
    """Words and a badge for 17.11's code. What it allows is spelt out during the side's own set-up."""
    code = unit.set_up.upper() if unit.set_up in ("a", "b", "c") else ""
    if position.phase != f"{unit.side.lower()}-set-up":
        return [f"set-up code {code}"] * bool(code), ()
    if not unit.set_up:
        return ["must start in this hex"], ()
    if not code:
        return [f"sets up {AREAS[unit.set_up]}"], ()
    return [f"set-up code {code} ({AREAS[unit.set_up]})"], (code,)


def face(position: Pos, unit: Unit) -> Face:
    holds = len(box_of(position, unit)) if unit.is_corps else 0
    shown = {
        "UW": unit.is_uw,
        f"+{holds}": holds,
        "No corps": not unit.corps and not unit.is_corps and any(other.is_corps for other in position.at(unit.hex)),
        "Inside": unit.infiltrating,
        "Landing": unit.landing,
        "Unsupplied": unit.fed is False and not unit.supplied_by,
        "Air supply": unit.supplied_by == "air-supply",
        "Displaced": unit.displaced,
    }
    kind = unit.type.replace("-", " ") + (" unit" if unit.is_naval else f" {unit.size}" * (not unit.is_corps))
    facts = [f"combat value {unit.cf}{' in parentheses' * unit.is_artillery}"]
    if unit.is_naval:
        facts += [f"range {unit.range}", *[f"or {unit.far_cf} at range {unit.far_range}"] * bool(unit.far_cf)]
    else:
        facts.append(f"{'radius' if unit.is_helicopter else 'movement'} {unit.ma}")
    facts += ["airmobile"] * unit.is_airmobile + ["reserve"] * unit.reserve + ["replacement"] * unit.replacement
    facts += ["unconventional warfare"] * unit.is_uw + [f"holding {counted(holds, 'unit')}"] * bool(holds)
    facts += [f"in the box of {unit.corps}"] * bool(unit.corps)
    badges = tuple(badge for badge, on in shown.items() if on)
    facts += [badge.lower() for badge in list(shown)[3:] if shown[badge]]
    start, code = _set_up(position, unit)
    facts += start
    return Face(
        *COLOURS["north" if unit.side == NORTH else "naval" if unit.is_naval else unit.service],
        symbol=SYMBOLS.get(unit.type, unit.type),
        size="" if unit.is_naval else "XXX" if unit.is_corps else SIZE_MARKS[unit.size],
        label=unit.id,
        factors=factors(unit),
        raised=str(unit.range) if unit.is_naval else "",
        badges=badges + code,
        reduced=unit.replacement,
        description=f"{unit.id}, {unit.side} {kind} in {unit.hex}: {', '.join(facts)}"
        + " (stand-in values)" * bool(unit.caveat),
    )

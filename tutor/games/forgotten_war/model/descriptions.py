"""What a counter shows, and the same in words."""

from tutor.engine.words import counted, figure, listed
from tutor.games.forgotten_war.model.counters import TOKENS, Unit, Value, sp_words

SIZE_MARKS = {"company": "I", "battalion": "II", "regiment": "III", "group": "III", "brigade": "X", "division": "XX"}
SIZE_MARKS |= {"corps": "XXX", "army": "XXXX", "army-group": "XXXXX"}
SHIP_MARKS = {"carrier": "CVG", "sag": "SAG", "landing-craft": "LC", "lst": "LST"}
MARKER_NAMES = {"reserve": "Reserve", "strat": "Strat", "exploit": "Exploit", "dg": "DG"}
BOX_TITLES = {"japan": "Japan", "sea": "Sea", "interdiction": "Interdiction", "intervention": "Intervention"}


def badges_of(unit: Unit) -> tuple[str, ...]:
    badges = [MARKER_NAMES[unit.marker]] if unit.marker else []
    shown = {
        "Move": unit.mode == "move" and unit.is_combat and not unit.is_repl and unit.marker != "strat",
        f"−{unit.lost}": unit.lost > 0,
        "OOS": unit.oos,
        "Fuel": unit.fuelled,
        "Spared": unit.spared,
        unit.stocks.title(): unit.stocks != "full",
        "Inactive": not unit.active,
        "Aboard": bool(unit.aboard) and not unit.is_plane,
    }
    return (*badges, *(badge for badge, applies in shown.items() if applies))


def printing_of(unit: Unit) -> tuple[str, str, list[str], tuple[Value, ...]]:
    """The size mark, the bottom line, the same in words, and the values shown."""
    strength, moves = figure(unit.face_strength), f"movement {unit.face_ma} ({unit.face_mobility})"
    if unit.is_dump:
        return "", f"{figure(unit.sp)} SP", [sp_words(unit.tokens)], ()
    if unit.is_transport:
        facts = [counted(unit.points, "point"), f"carrying {sp_words(unit.tokens)}", moves]
        return unit.type.title(), f"{figure(unit.sp)} of {unit.points}", facts, ("ma",)
    if unit.is_plane:
        rating = f"({unit.air})" if unit.defence_only else str(unit.air)
        load = f"lifts {sp_words(int(unit.capacity * TOKENS))}" if unit.role == "transport" else f"barrage {strength}"
        line = f"{rating}-{figure(unit.capacity) if unit.role == 'transport' else strength}"
        return (
            unit.role[:3].upper(),
            line,
            [f"air combat {rating}", load, f"range {unit.range}"],
            ("air", "strength", "range"),
        )
    if unit.type == "sag":
        return "SAG", strength, [f"barrage {strength}", f"range {unit.range}"], ("strength", "range")
    if unit.is_ship:
        holds = unit.capacity if unit.type == "carrier" else unit.points
        return SHIP_MARKS[unit.type], f"[{figure(holds)}]", [f"capacity {figure(holds)}"], ()
    if unit.is_hq:
        facts = [f"throw range {unit.face_throw}", moves]
        return SIZE_MARKS[unit.size], f"{unit.face_throw}-{unit.face_ma}", facts, ("throw", "ma")
    facts = [f"{'barrage' if unit.is_artillery else 'strength'} {strength}", f"action rating {unit.ar}", moves]
    if unit.is_artillery:
        facts.append(f"range {unit.range}")
    if unit.steps > 1:
        facts.append(counted(unit.steps, "step"))
    line = f"{f'({strength})' if unit.defence_only else strength}-{unit.ar}-{unit.face_ma}"
    mark = unit.type.title() if unit.is_repl else SIZE_MARKS[unit.size]
    return mark, line, facts, ("strength", "ar", "ma", "range") if unit.is_artillery else ("strength", "ar", "ma")


def name_of(unit: Unit) -> str:
    return sp_words(unit.tokens) if unit.is_dump else unit.id


def description_of(unit: Unit) -> str:
    if unit.hidden:
        return f"A hidden {unit.side} counter in {unit.hex}"
    _, _, facts, shown = printing_of(unit)
    named = unit.type.upper() if unit.type in ("hq", "lst", "sag") else unit.type.replace("-", " ")
    if unit.is_combat and not unit.is_repl:
        named += f" {unit.size}"
    where = f"the {BOX_TITLES[unit.box]} Box" if unit.box else unit.hex
    text = f"{unit.id}, {unit.side} {unit.model or named} in {where}: {', '.join([*facts, *badges_of(unit)])}"
    ours = [value.upper() if len(value) == 2 else value for value in shown if unit.caveat(value)]
    return f"{text} (stand-in {listed(ours)})" if ours else text

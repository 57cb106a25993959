"""`tutor rules`: a game's rule index, whole, by number or by search."""

import json
import shutil
import textwrap
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from tutor.files.faults import BadInput, Fault, quoted
from tutor.files.look_up import Found, search
from tutor.files.practice import practice_for
from tutor.files.rule_index import Rule, Term, rule_index


def rules(
    game: Annotated[str, typer.Argument(help="The game, such as inchon.")],
    number: Annotated[str | None, typer.Argument(help="Only this rule and those under it, such as 6 or 6.3.")] = None,
    find: Annotated[
        str | None, typer.Option("--find", metavar="TEXT", help="Ask in your own words. The best rule comes first.")
    ] = None,
    where: Annotated[
        bool, typer.Option("--where", help="List each rule's functions, cases and lessons. Needs NUMBER or --find.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the rules as one JSON list.")] = False,
) -> None:
    """Look up a game's rules, each summarised with the lesson that teaches it."""
    chosen = tuple(rule_index(game)) if number is None else _numbered(game, number)
    found = Found()
    if find is not None:
        found = search(game, find)
        chosen = tuple(rule for rule in found.rules if rule in chosen)
    if where and number is None and find is None:
        raise BadInput([Fault("--where", f"name a rule or a section too: tutor rules {game} NUMBER --where")])
    if where and chosen:
        _print_places(game.strip().casefold(), chosen, as_json)
    elif as_json:
        typer.echo(json.dumps([_record(game.strip().casefold(), rule) for rule in chosen], indent=2))
    elif found.lacking or found.terms or chosen:
        doubt = "No rule fits all of that. The nearest:" if found.doubtful else ""
        entries = [found.lack_in_words, doubt, *map(_term_entry, found.terms), *map(_rule_entry, chosen)]
        typer.echo("\n\n".join(filter(None, entries)))
    else:
        typer.echo(f"Nothing matches {quoted(find or '')}. Try other words, or a rule number.")


def _numbered(game: str, number: str) -> tuple[Rule, ...]:
    index = rule_index(game)
    if found := index.under(number):
        return found
    likely = index.likely(number) or next((rule.rule for rule in search(game, number).rules), "")
    hint = " (to search by word, use --find)" if number[:1].isalpha() else ""
    raise BadInput([Fault("", f"The index of {game} has no rule {quoted(number)}{hint}", likely=likely)])


def _record(game: str, rule: Rule) -> dict[str, Any]:
    return {key: text for key, text in asdict(rule).items() if text} | {"practice": practice_for(game, rule.rule)}


def _print_places(game: str, chosen: tuple[Rule, ...], as_json: bool) -> None:
    from tutor.authoring.where import places_of

    records = [
        _record(game, rule)
        | {
            "functions": [
                {"file": _near(cited.file), "line": cited.line, "name": cited.function, "cites": cited.rule}
                for cited in places.functions
            ],
            "cases": [_near(path) for path in places.cases],
            "scenarios": places.scenarios,
            "lessons": places.lessons,
        }
        for rule, places in places_of(game, chosen).items()
    ]
    typer.echo(json.dumps(records, indent=2) if as_json else "\n\n".join(map(_places_entry, records)))


def _near(path: Path) -> str:
    """From the current folder, if it is in it."""
    return (path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path).as_posix()


def _places_entry(record: dict[str, Any]) -> str:
    lines = [typer.style(f"{record['rule']}  {record['title']}", bold=True)]
    functions = [f"{f['file']}:{f['line']}  {f['name'] or '(module)'}  [{f['cites']}]" for f in record["functions"]]
    lists = {"Functions": functions} | {key.title(): record[key] for key in ("cases", "scenarios", "lessons")}
    for heading, items in lists.items():
        lines.append(f"    {heading}:" if items else f"    {heading}: none")
        lines += [f"        {item}" for item in items]
    if record["status"] == "explained":
        lines.append(f"    Explained, not enforced. {record.get('because', '')}")
    return "\n".join(lines)


def _term_entry(term: Term) -> str:
    also = f" ({', '.join(term.also)})" if term.also else ""
    return _entry(term.term + also, f"{term.meaning} See {', '.join(term.rules)}.")


def _rule_entry(rule: Rule) -> str:
    note = [f"Explained, not enforced. {rule.because}"] if rule.status == "explained" else []
    return _entry(f"{rule.rule}  {rule.title}", rule.summary, *note, f"Lesson: {rule.lesson}")


def _entry(heading: str, *paragraphs: str) -> str:
    width = max(40, min(100, shutil.get_terminal_size().columns))
    wrapper = textwrap.TextWrapper(width, initial_indent="    ", subsequent_indent="    ", break_on_hyphens=False)
    return "\n".join([typer.style(heading, bold=True), *map(wrapper.fill, paragraphs)])

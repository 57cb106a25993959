"""`tutor rules`: a game's rule index, whole, by number or by search."""

import json
import shutil
import textwrap
from dataclasses import asdict
from typing import Annotated

import typer

from tutor.files.faults import BadInput, Fault, quoted
from tutor.files.rule_index import Rule, Term, rule_index, search


def rules(
    game: Annotated[str, typer.Argument(help="The game, such as inchon.")],
    number: Annotated[str | None, typer.Argument(help="Only this rule and those under it, such as 6 or 6.3.")] = None,
    find: Annotated[
        str | None, typer.Option("--find", metavar="TEXT", help="Search for a word, abbreviation or number.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the rules as one JSON list.")] = False,
) -> None:
    """Look up a game's rules, each summarised with the lesson that teaches it."""
    chosen = tuple(rule_index(game)) if number is None else _numbered(game, number)
    terms: tuple[Term, ...] = ()
    if find is not None:
        found = search(game, find)
        terms, chosen = found.terms, tuple(rule for rule in found.rules if rule in chosen)
    if as_json:
        typer.echo(json.dumps([{key: text for key, text in asdict(rule).items() if text} for rule in chosen], indent=2))
    elif terms or chosen:
        typer.echo("\n\n".join([*map(_term_entry, terms), *map(_rule_entry, chosen)]))
    else:
        typer.echo(f"Nothing matches {quoted(find or '')}. Try fewer words, or a rule number.")


def _numbered(game: str, number: str) -> tuple[Rule, ...]:
    index = rule_index(game)
    if found := index.under(number):
        return found
    likely = index.likely(number) or next((rule.rule for rule in search(game, number).rules), "")
    hint = " (to search by word, use --find)" if number[:1].isalpha() else ""
    raise BadInput([Fault("", f"The index of {game} has no rule {quoted(number)}{hint}", likely=likely)])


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

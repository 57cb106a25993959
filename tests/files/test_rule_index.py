import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.files.faults import BadInput
from tutor.files.look_up import search
from tutor.files.rule_index import Rule, RuleIndex, glossary, rule_index
from tutor.games import NAMES

INDEX = rule_index("inchon")
# From the rulebook's headings: the last rule of each section, and of each rule that has rules beneath it.
LAST = {2: 12, 3: 4, 4: 2, 5: 8, 6: 8, 7: 14, 8: 4, 9: 9, 10: 23, 11: 9, 12: 3, 13: 4, 14: 12, 15: 6, 16: 8, 17: 8}
LAST |= {"2.7": 2, "6.3": 2, "7.10": 2, "10.19": 9}


def numbers(rules):
    return [rule.rule for rule in rules]


def test_every_rule_is_there_in_the_rulebooks_order():
    printed = {f"{parent}.{n}" for parent, last in LAST.items() for n in range(1, last + 1)} - {"2.1"}
    assert numbers(INDEX) == sorted(printed, key=lambda number: [int(part) for part in number.split(".")])


@pytest.mark.parametrize("game", NAMES)
def test_every_rule_has_a_short_summary(game):
    assert len(rule_index(game)) >= 25
    for rule in rule_index(game):
        assert rule.title
        assert 1 <= len(re.findall(r"\.(?: |$)", rule.summary)) <= 3, rule.rule
        assert (rule.status, bool(rule.because)) in {("enforced", False), ("explained", True)}


def test_every_rule_leads_to_its_sections_lesson():
    for rule in INDEX:
        assert re.fullmatch(rf"inchon/{int(rule.rule.split('.')[0]):02d}-[a-z-]+\.ipynb", rule.lesson)


def test_lettered_named_and_series_rules_are_told_apart():
    index = RuleIndex([Rule(name, "", "", "", "enforced") for name in ("1.1", "1.1a", "OCS 9.8", "korea.setup")])
    cited = ("1.1A", "1.1c", "ocs 9.8b", "§korea.setup")
    assert [index[citation].rule for citation in cited] == ["1.1a", "1.1", "OCS 9.8", "korea.setup"]
    assert (numbers(index.under("1.1")), numbers(index.under("1.1a"))) == (["1.1", "1.1a"], ["1.1a"])
    assert "9.8" not in index


def test_combat_is_split_between_odds_and_results():
    assert numbers(r for r in INDEX if "combat-results" in r.lesson) == [f"10.{n}" for n in range(6, 18)]


def test_every_cross_reference_leads_to_a_rule():
    cited = [n for rule in INDEX for n in re.findall(r"\d+(?:\.\d+)+", f"{rule.summary} {rule.because}")]
    cited += [n for term in glossary("inchon") for n in term.rules]
    assert cited
    assert [n for n in cited if n not in INDEX] == []


@pytest.mark.parametrize("game", NAMES)
def test_terms_lead_to_rules_and_no_spelling_belongs_to_two(game):
    spellings = [text.casefold() for term in glossary(game) for text in (term.term, *term.also)]
    assert [n for term in glossary(game) for n in term.rules if n not in rule_index(game)] == []
    assert len(spellings) == len(set(spellings))


@pytest.mark.parametrize("citation", ["5.3", "5.3B", " 5.3b ", "rule 5.3 B", "§5.3(b)", "5,3", "5.3."])
def test_a_citation_finds_its_rule(citation):
    assert INDEX[citation].rule == "5.3"


@pytest.mark.parametrize("citation", ["5.31", "5", "", "B", "5.3.1"])
def test_an_unknown_number_finds_nothing(citation):
    assert INDEX.get(citation) is None


@pytest.mark.parametrize(
    ("citation", "expected"),
    [
        ("6.3", ["6.3", "6.3.1", "6.3.2"]),
        ("10.1", ["10.1"]),
        ("10.10", ["10.10"]),
        ("4", ["4.1", "4.2"]),
        ("4.0", ["4.1", "4.2"]),
        ("1", []),
        ("", []),
    ],
)
def test_rules_under_a_number(citation, expected):
    assert numbers(INDEX.under(citation)) == expected


@pytest.mark.parametrize(("typed", "meant"), [("53", "5.3"), ("5.9", "5.8"), ("5.3.1", "5.3"), ("10.191", "10.19.1")])
def test_the_likely_number(typed, meant):
    assert INDEX.likely(typed) == meant


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("ZOC", "5.1"),
        ("zocs", "5.1"),
        ("EZOC", "5.3"),
        ("halved", "6.8"),
        ("6.4", "6.4"),
        ("9.8c", "9.8"),
        ("ferries", "9.7"),
        ("armour", "2.7.1"),
        ("bombardmant", "11.4"),
        ("ZOC retreat", "5.6"),
        ("what is a causeway?", "10.19.9"),
        ("3006", "2.2"),
        ("AT", "17.5"),
    ],
)
def test_search_puts_the_best_rule_first(text, first):
    assert search("inchon", text).rules[0].rule == first


def test_search_finds_every_rule_that_halves():
    assert {"6.7", "9.8", "10.19.8", "10.19.9", "10.20", "11.7", "16.3"} <= set(
        numbers(search("inchon", "halved").rules)
    )


def test_every_spelling_finds_its_term_and_rules():
    for term in glossary("inchon"):
        for spelling in (term.term, *term.also):
            found = search("inchon", spelling)
            assert term in found.terms[:2], spelling
            assert set(term.rules) <= set(numbers(found.rules))


@pytest.mark.parametrize("text", ["", "  ", "?!", "submarine warfare", "99.9"])
def test_a_search_may_find_nothing(text):
    assert not search("inchon", text)


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.text() | st.from_regex(r"[0-9. ]{1,6}[a-z]?", fullmatch=True))
def test_any_text_gives_each_rule_once_at_most(text):
    found = numbers(search("inchon", text).rules)
    assert len(found) == len(set(found))


@pytest.mark.parametrize("name", ["incheon", "../inchon"])
def test_an_unknown_game_is_refused_with_the_likely_one(name):
    with pytest.raises(BadInput, match="Did you mean 'inchon'"):
        rule_index(name)


def test_looking_up_a_rule_loads_no_widgets():
    code = "import sys, tutor.files.look_up as r; r.search('inchon', 'ZOC'); print('ipywidgets' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"

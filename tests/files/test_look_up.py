import random

import pytest

from tutor.files.look_up import search
from tutor.files.look_up.words import mechanics
from tutor.files.reading import read_scenario
from tutor.files.rule_index import look_up_aids, rule_index
from tutor.games import NAMES
from tutor.teaching.illustrations import illustrations


def numbers(game, text):
    return [rule.rule for rule in search(game, text).rules]


@pytest.mark.parametrize("game", NAMES)
def test_every_rule_is_indexed_by_how_players_ask(game):
    aids = look_up_aids(game)
    assert set(aids.asked) == {rule.rule for rule in rule_index(game)}
    assert set(aids.lacks) <= set(mechanics())


@pytest.mark.parametrize("game", NAMES)
def test_no_game_is_said_to_lack_what_its_own_questions_ask_about(game):
    phrasings = [text for texts in look_up_aids(game).asked.values() for text in texts]
    assert [text for text in phrasings if search(game, text).lacking] == []


@pytest.mark.parametrize("game", NAMES)
def test_every_picture_shows_its_rule(game):
    pictures = look_up_aids(game).pictures
    shown = {name: illustrations(read_scenario(name)) for name in set(pictures.values())}
    assert pictures
    assert [rule for rule, name in pictures.items() if rule not in shown[name]] == []


@pytest.mark.parametrize(
    ("game", "question", "rule"),
    [
        ("inchon", "how many dudes can I pile in a space??", "8.1"),
        ("inchon", "wat does the asterix mean", "10.8"),
        ("inchon", "I don't get 10.21, help", "10.21"),
        ("inchon", "bombardm", "11.4"),
        ("yalu", "commies sneaking thru my lines", "9.2.3"),
        ("yalu-classic", "brits surrounded, morale?", "30"),
        ("korea95", "helos shot down by SAM", "9.2"),
        ("korea95", "zoc", "4.5"),
        ("macarthur", "we both rolled the same total", "retreating"),
        ("forgotten-war", "9.7", "OCS 9.7"),
        ("forgotten-war", "rule 12.8e", "OCS 12.8e"),
        ("forgotten-war", "4.7", "4.7"),
        ("forgotten-war", "what does ocs 4.7 say", "OCS 4.7"),
    ],
)
def test_a_question_finds_its_rule_first(game, question, rule):
    assert numbers(game, question)[0] == rule


def test_a_number_that_both_books_use_finds_both():
    assert numbers("forgotten-war", "4.8") == ["4.8", "OCS 4.8"]


def test_a_missing_mechanic_is_named_only_in_the_games_that_lack_it():
    assert search("inchon", "can I nuke Seoul").lack_in_words == "This game has no rules for nuclear weapons."
    assert search("macarthur", "do towns have a ZOC").lacking == ("zones of control",)
    assert not search("forgotten-war", "can I nuke Seoul").lacking
    assert not search("macarthur", "which units are mine").lacking


def test_what_is_not_about_the_game_finds_nothing_or_is_marked_as_doubtful():
    assert not search("inchon", "pizza delivery coupon")
    assert search("inchon", "how do I reset my password").doubtful
    assert not search("inchon", "can I retreat into a zone").doubtful


def test_two_swapped_letters_in_a_title_seldom_hide_its_rule():
    chance, rules, found = random.Random(1), list(rule_index("inchon")), 0
    for rule in rules:
        word = max(rule.title.split(), key=len)
        at = chance.randrange(1, len(word) - 1)
        typed = rule.title.replace(word, word[:at] + word[at + 1] + word[at] + word[at + 2 :])
        found += rule.rule in numbers("inchon", typed)[:3]
    assert found > 0.9 * len(rules)


def test_the_rules_under_a_number_follow_the_rulebooks_own_numbering():
    assert numbers("korea95", "7.3") == ["7.3", "7.31", "7.311", "7.312", "7.32", "7.33"]
    assert numbers("korea95", "7.31") == ["7.31", "7.311", "7.312"]
    assert numbers("inchon", "10.1") == ["10.1"]

"""Each game's calculator, against battles worked from its rulebook."""

import random
from fractions import Fraction

import pytest

from tutor.engine.calculator import Number, Throw, Tick, Verdict
from tutor.files.rule_index import rule_index
from tutor.games import NAMES, declared
from tutor.teaching.calculating import Calculation, read_number, sheet_without_map
from tutor.teaching.drills import blank_position
from tutor.teaching.misses.rules import CITATION


def calculation(game, entries=""):
    """`entries` is like `side=NKPA; attack cf=26; attack 1 shocked`."""
    now = Calculation(declared(game, "table", "CALCULATOR"), blank_position(game))
    for entry in filter(None, entries.split("; ")):
        name, _, text = entry.partition("=")
        words = name.split() if " " in name else ["opening", name]
        number = int(words.pop(1)) if words[1].isdigit() else 0
        groups = [group for group in (now.opening, *now.groups) if group.section.key == words[0]]
        if number == len(groups):
            now.add_group(groups[0].section)
        [group] = [each for each in (now.opening, *now.groups) if (each.section.key, each.number) == (words[0], number)]
        assert " ".join(words[1:]) in [field.key for field in group.fields], entry
        now.enter(group.key(" ".join(words[1:])), text or "yes")
    return now


INCHON = "attack pr=3; defence pr=3; "
OCS = "attack ar=3; defence ar=3; "


@pytest.mark.parametrize(
    ("game", "entries", "totals"),
    [
        ("inchon", INCHON + "attack cf=20+6; defence cf=7", "26 7 3:1 0"),
        ("inchon", INCHON + "attack cf=5; defence cf=11", "5 11 1:3 0"),
        ("inchon", INCHON + "attack cf=15; attack support=5; defence cf=4; defence terrain=urban", "20 4 3:1 0"),
        ("inchon", INCHON + "attack cf=5+5; attack oos; defence cf=5; defence oos; defence ip", "5 4 1:1 +1"),
        ("inchon", INCHON + "attack cf=8; attack pr=5; attack tanks; defence cf=4; attack invasion", "8 4 4:1 −2"),
        ("inchon", INCHON + "attack cf=8; attack tanks; attack shocked; defence cf=4; defence tanks", "4 4 1:2 +1"),
        ("inchon", INCHON + "attack cf=7; attack across=han; attack support=3; defence cf=3", "6 3 2:1 0"),
        ("inchon", INCHON + "attack cf=6; attack across=minor-river; defence cf=3", "6 3 2:1 +1"),
        ("inchon", INCHON + "attack cf=6; attack across=minor-river; attack 1 cf=3; attack 1 pr=2; defence cf=3", "9 3 3:1 0"),
        ("inchon", INCHON + "attack cf=6; attack formation=1-marine; attack 1 cf=3; attack 1 pr=2; "
                            "attack 1 formation=7-infantry; defence cf=3", "9 3 3:1 +2"),
        ("korea95", "attack cf=7; defence cf=7; defence unsupplied", "7 3½ 2:1 0"),
        ("korea95", "attack cf=12; attack mdl; attack support=4; defence cf=4; defence town=city", "10 5 2:1 −1"),
        ("korea95", "attack cf=12; attack chemical; attack arms; defence cf=6; defence air=3", "12 6 2:1 +1"),
        ("korea95", "attack cf=6; defence cf=0; defence town=urban", "6 2 3:1 0"),
        ("korea95", "side=South; attack cf=8; attack unsupplied; attack air=2; attack joint; defence cf=3", "6 3 2:1 +1"),
        ("yalu", "firers cf=14; targets cf=5", "14 5 2:1 0"),
        ("yalu", "firers cf=12; firers isolated; firers kind=unsupplied; targets cf=3", "3 3 1:1 0"),
        ("yalu", "firers cf=6; firers kind=human-wave; firers artillery=4; targets cf=4; targets ridgway", "12 4 3:1 −1"),
        ("yalu", "firers cf=8; targets cf=4; targets terrain=mountain; targets surprised", "8 4 2:1 0"),
        ("yalu", "fire=un; firers cf=5; firers support=5; targets cf=7", "5 7 1:2 −3"),
        ("yalu", "fire=bug-out; firers cf=4; targets cf=4", "8 4 2:1 0"),
        ("yalu-classic", "fire=un; firers cf=5; firers support=5; targets cf=7", "5 7 1:2 −5"),
        ("yalu-classic", "firers cf=12; firers kind=unsupplied; targets cf=3", "12 3 1:2 0"),
        ("macarthur", "attack large=2; attack small=3; defence small=2", "3 dice 1 die"),
        ("macarthur", "side=Red; attack large=2; defence large=1; battle cut off; battle breakout", "1 die 3 dice"),
        ("macarthur", "campaign=new-guinea; attack small=3; defence large=1; defence small=6", "3 dice 5 dice"),
        ("macarthur", "campaign=bataan; side=Red; attack large=2; defence large=3; battle air; battle gates", "3 dice 2 dice"),
        ("macarthur", "campaign=bataan; side=Red; attack large=2; defence large=3; battle air; battle where=bataan", "2 dice 3 dice"),
        ("forgotten-war", OCS + "attack strength=10; defence strength=4", "10 4 3:1 0"),
        ("forgotten-war", OCS + "attack strength=6; attack class=armor; defence strength=3; defence hedgehog=2", "9 3 3:1 −2"),
        ("forgotten-war", OCS + "attack strength=12; attack reduced; defence strength=8; defence dg; defence unpaid", "6 2 3:1 +1"),
        ("forgotten-war", OCS + "attack strength=8; attack 1 strength=8; attack 1 across=minor-river; defence strength=6", "12 6 2:1 0"),
    ],
)  # fmt: skip
def test_the_totals_column_and_modifier(game, entries, totals):
    assert " ".join(each.total for each in calculation(game, entries).worked.sheet.sums) == totals


@pytest.mark.parametrize(
    ("game", "entries", "rule"),
    [
        ("yalu", "fire=un-defence; firers cf=4; firers against=human-wave; targets cf=4", "10.9.4"),
        ("yalu", "firers cf=4; firers kind=unsupplied; firers artillery=2; targets cf=4", "11.5.1"),
        ("macarthur", "attack small=1; defence small=2", "battles"),
        ("korea95", "attack cf=6; defence cf=2; defence displaced; defence air=1", "7.72"),
    ],
)
def test_a_battle_that_the_rules_forbid_has_no_dice(game, entries, rule):
    now = calculation(game, entries)
    assert now.stage is None
    assert [reason.rule for reason in now.worked.reasons if reason.fault] == [rule]


def test_one_die_each_is_even_and_real_dice_are_read():
    now = calculation("macarthur", "attack large=3; defence small=4")
    now.take(77)
    now.take(225)
    assert now.stage == Throw("The defender's dice", 2, every_face=True)
    now.take(66)
    assert now.stage.headline == "The attacker loses"
    assert "Red suffers 1 casualty and loses 1 Small unit." in [reason.text for reason in now.stage.reasons]
    chances = calculation("macarthur", "attack large=1; defence large=1").worked.sheet.chances
    assert chances["Attacker wins"] == chances["Defender wins"]


def test_the_shift_is_asked_for_only_after_surprise():
    for surprise, throws in ((7, 2), (10, 3), (5, 3)):
        now = calculation("forgotten-war", OCS + "attack strength=8; defence strength=4")
        now.take(surprise)
        now.roll()
        assert len(now.rolls) == throws


def test_a_change_takes_back_the_dice_and_a_removed_group_takes_its_entries():
    now = calculation("yalu", "firers cf=4; firers 1 cf=5; firers 1 isolated; firers 2 cf=6; targets cf=5")
    now.roll()
    now.remove_group(now.groups[1])
    assert (now.rolls, now.worked.sheet.sums[0].total) == ([], "10")


@pytest.mark.parametrize(("text", "value"), [("7+5+", 12), (" 7 5 ", 12), ("", 0), ("007", 7)])
def test_a_number_may_be_a_sum(text, value):
    assert read_number(Number("n", ""), text) == value
    assert read_number(Number("n", "", fractions=True), "1 1/2 + 0,5 + ¼") == Fraction(9, 4)


@pytest.mark.parametrize("text", ["-3", "2.5", "x", "1000", "1/0", "9+-2"])
def test_a_bad_number_is_named_and_nothing_is_worked_out(text):
    now = calculation("yalu", f"firers cf={text}; targets cf=5")
    assert now.worked is None
    assert list(now.unreadable.values()) == ["Firing, Strength: give a whole number from 0 to 999."]


def fill_at_random(now, chance):
    for field in now.opening.fields:
        now.enter(now.opening.key(field.key), chance.choice(list(field.choices)))
    for group in list(now.groups):
        while now.can_add(group.section) and chance.random() < 0.4:
            now.add_group(group.section)
    for group in now.groups:
        for field in group.fields:
            if isinstance(field, Number):
                text = str(chance.randint(0, min(field.most, 4)))
            elif isinstance(field, Tick):
                text = chance.choice(["yes", "", "", ""])
            else:
                text = chance.choice(list(field.choices))
            now.texts[group.key(field.key)] = text
    now.rework()


@pytest.mark.parametrize("game", NAMES)
def test_any_entries_end_in_a_result_or_a_reason_and_name_no_hex(game):
    chance, fought = random.Random(3), 0
    for _ in range(40):
        now = calculation(game)
        fill_at_random(now, chance)
        now.roll()
        if not isinstance(verdict := now.stage, Verdict):
            assert now.worked.reasons
            continue
        fought += 1
        sheet, again = sheet_without_map(now.worked.sheet, now.worked.hex_names), calculation(game)
        assert sum(sheet.chances.values()) == 1
        assert not [hex_ for hex_ in now.worked.hex_names for reason in sheet.reasons if hex_ in reason.text]
        cited = [reason.rule for reason in sheet.reasons] + CITATION.split(" ".join(verdict.steps))[1::2]
        assert [rule for rule in cited if rule not in rule_index(game)] == []
        again.return_to(now.place())
        assert again.stage.headline == verdict.headline
    assert fought >= 5

"""Text reads as its author typed it, in the encoding that their computer chose."""

import subprocess
import sys

import pytest

from tutor.files.reading import parse_scenario

SCENARIO = "game: inchon\ntitle: {}\nunits:\n- {{id: a, side: UN, hex: 0202}}\n"
TITLES = [
    ("cp949", "인천 상륙 작전"),
    ("cp932", "仁川上陸作戦"),
    ("gbk", "中国人民志愿军"),
    ("big5", "仁川登陸戰役"),
    ("cp1251", "Высадка в Инчхоне"),
    ("cp1250", "Vylodění u Inčchonu"),
    *(("cp1252", title) for title in ("Débarquement à Inchon", "Über die Straße", "The Marines’ “Wolmi” – 1½", "§5.3")),
]


@pytest.mark.parametrize(("legacy", "title"), TITLES)
def test_a_title_is_kept(legacy, title):
    for encoding in (legacy, "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"):
        assert parse_scenario(SCENARIO.format(title).encode(encoding)).title == title


def test_the_one_accent_of_a_long_file_may_come_last():
    padding = f"# {'-' * 100}\n" * 3000
    assert parse_scenario((padding + SCENARIO.format("Café")).encode()).title == "Café"


def test_a_shipped_scenario_loads_no_slow_reader():
    code = "import sys, tutor; tutor.load('inchon/campaign'); assert not {'chardet', 'openpyxl'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)

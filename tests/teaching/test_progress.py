import json
from pathlib import Path

import pytest

from tutor.files.faults import BadInput
from tutor.teaching.progress import Progress, read_progress

FIRST = (Path(__file__).parents[1] / "formats" / "progress-1.json").read_text(encoding="utf-8")
DAY = 24 * 3600


def history(*results, day=0):
    return tuple((day * DAY + n, bool(well)) for n, well in enumerate(results))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_opens_whole(encoding):
    progress = read_progress(FIRST.replace("\n", "\r\n").encode(encoding), "mine.json")
    assert progress.solved("inchon/zones/check-1-pick") and not progress.solved("inchon/zones/check-2-sidestep")
    assert progress.as_json() == json.loads(FIRST)


@pytest.mark.parametrize(
    ("results", "standing"),
    [((1,), "solid"), ((1, 1, 0), "shaky"), ((0, 1), "solid"), ((0, 0, 1), "shaky"), ((0, 0, 1, 1, 1), "solid")],
)
def test_standing(results, standing):
    assert Progress(rules={"inchon 5.2": history(*results)}).standings("inchon", 100) == {"5.2": standing}


def test_review_takes_misreadings_then_shaky_rules_then_the_long_unpractised():
    rules = {"inchon 5.2": history(1, day=1), "inchon 6.2": history(0, day=19), "inchon 8.1": history(1, day=19)}
    held = {"inchon held": history(0), "inchon cleared": history(0, 1), "yalu other": history(0)}
    assert Progress(rules=rules, misreadings=held).to_review("inchon", 20 * DAY) == ["held", "6.2", "5.2"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FIRST[:90], "damaged"),
        ("[]", "not a progress file"),
        ("[" * 100_000, "not a progress file"),
        (FIRST.replace('"format": 1', '"format": 2'), "format 2"),
        (FIRST.replace('"rules"', '"rulez"'), "'rules' is missing"),
        (FIRST.replace("1798000100", '"soon"'), "inchon 8.1"),
        (FIRST.replace("1798000100", "NaN"), "inchon 8.1"),
        (" " * 3_000_000, "larger"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_progress(text, "mine.json")

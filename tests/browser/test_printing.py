"""A reference sheet prints on one side of paper."""

import re

import pytest

from tutor.files.shipped import LESSONS

SHEETS = sorted(
    path.relative_to(LESSONS).as_posix()
    for path in LESSONS.rglob("[!.]*.ipynb")
    if "checkpoint" not in path.name and r"class=\"one-page\"" in path.read_text(encoding="utf-8")
)


@pytest.mark.parametrize("notebook", SHEETS)
def test_a_sheet_fills_one_page_of_either_size(course, page, notebook):
    course.open(page, notebook)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, paper

"""What makes an export a SCORM 1.2 package. static/scorm.js talks to the LMS."""

from base64 import urlsafe_b64encode
from collections.abc import Iterable
from hashlib import sha256
from itertools import count
from urllib.parse import quote

from tutor.export.assets import ours
from tutor.export.files import OURS, address_of_page, as_bytes, templates
from tutor.export.pages import Pages
from tutor.files.faults import BadInput, Fault, printable
from tutor.files.home import FRONT_PAGE
from tutor.teaching import progress
from tutor.ui.panel import STORE_SCRIPTS, static

LAUNCH = f"{OURS}scorm.html"
CODE_LENGTH = 4
MOST_EXERCISES = (4096 - len("1:")) // CODE_LENGTH
"""As many as the suspend data can hold."""


def codes_for(exercises: Iterable[str]) -> dict[str, str]:
    """A code comes from its exercise's name, so that it means the same in a later package with other exercises."""
    names, codes = sorted(set(exercises)), dict[str, str]()
    if len(names) > MOST_EXERCISES:
        cause = f"an LMS can keep track of {MOST_EXERCISES} exercises, and this course has {len(names)}"
        raise BadInput([Fault("--scorm", f"{cause}: make a package for each part of it, as with --game")])
    for name in names:
        tries = (urlsafe_b64encode(sha256(as_bytes(f"{n} {name}")).digest()).decode()[:CODE_LENGTH] for n in count())
        codes[next(code for code in tries if code not in codes)] = name
    return {name: code for code, name in codes.items()}


def add_scorm(pages: Pages, exercises: Iterable[str]) -> None:
    """Call it last: it lists every file."""
    course, files = pages.course, pages.files
    config = {
        "title": course.title,
        "exercises": codes_for(exercises),
        "codeLength": CODE_LENGTH,
        "progress": progress.SHAPE,
        "frontPage": address_of_page(FRONT_PAGE),
        "pages": [address_of_page(page) for page in course.notebooks],
    }
    script = files.asset("scorm.js", static(*STORE_SCRIPTS) + ours("course.js", "scorm.js"))
    pages.add(LAUNCH, "scorm.html", course.title, config, script=script)
    files.stamp()
    manifest = templates.get_template("imsmanifest.xml").render(
        identifier=f"tutor-{sha256(as_bytes(course.id or course.title)).hexdigest()[:16]}",
        title=printable(course.title)[:200],
        launch=quote(LAUNCH),
        paths=sorted(files),
    )
    files["imsmanifest.xml"] = as_bytes(manifest)

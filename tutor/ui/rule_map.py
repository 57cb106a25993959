"""A game's rules as a map of what is solid, shaky, due and untried, and a few lines that sum it up."""

from collections import Counter
from collections.abc import Mapping

from markupsafe import Markup

from tutor import games
from tutor.engine.words import rule_name
from tutor.files.course import Course
from tutor.files.home import address_of
from tutor.files.rule_index import Rule, rule_index
from tutor.teaching.mastery import standings
from tutor.teaching.progress import Progress
from tutor.teaching.syllabus import lessons_of
from tutor.ui.html import NOTHING, element, joined, tag
from tutor.ui.markup import lesson_link, rule_button

_WORDS = {"solid": "solid", "begun": "right so far", "due": "due", "shaky": "shaky", "untried": "untried"}
_HOW = (
    "Pick a rule to read it or try it. It is solid once you have answered it first time, without help, on enough "
    "different positions to rule out luck. Review and Try it have them. One that you have seen counts again after "
    "four weeks."
)
_MOST_NAMED = 8
_DOT = Markup(" · ")


def editions(course: Course) -> dict[str, str]:
    """The games that a course teaches. Each after the first has a name, to tell it from that one."""
    if not course.difficulty:
        return {}
    folders = dict.fromkeys(lesson.path.partition("/")[0] for lesson in course.lessons)
    others = (game for game in folders if game != course.game and game in games.NAMES)
    return {course.game: "", **{game: game.removeprefix(f"{course.game}-").title() for game in others}}


def offer_of_test(course: Course) -> Markup:
    page = f"{course.game}/test-me.ipynb"
    if not any(lesson.path == page for lesson in course.lessons) or not address_of(page):
        return NOTHING
    return tag("p", "tutor-offer", lesson_link(page, "I've read the rulebook: test me ›", "tutor-plain"))


def _counts(counts: Mapping[str, int]) -> Markup:
    found = (standing for standing in _WORDS if standing in counts)
    return joined(tag("span", f"tutor-mastery {one}", f"{counts[one]} {_WORDS[one]}") for one in found)


def _named(game: str, rule: Rule) -> Markup:
    """A number needs its title beside it, and a name does not."""
    button = rule_button(game, rule.rule)
    return button if rule.heading == rule.title else button + f" {rule.title}"


def summary(progress: Progress, game: str, now: float, edition: str, above_map: bool = False) -> Markup:
    """Nothing until there is a record, since an exported front page would fetch the game to read its rules."""
    found, lines = standings(progress, game, now), []
    if not found:
        return NOTHING
    if held := progress.held(game):
        known = games.coursework_for(game).misreadings
        beliefs = (f"“{known[name].title}” " + rule_button(game, known[name].rule) for name in held if name in known)
        lines.append(tag("p", "shaky", element("b", "Still to unlearn:"), " ", _DOT.join(beliefs)))
    rules = [rule for rule in rule_index(game) if rule.rule in found]
    if shaky := [rule for rule in rules if found[rule.rule] == "shaky"]:
        named = [_named(game, rule) for rule in shaky[:_MOST_NAMED]]
        more = f" and {len(shaky) - _MOST_NAMED} more" if shaky[_MOST_NAMED:] else ""
        lines.append(tag("p", "shaky", element("b", "Shaky:"), " ", _DOT.join(named), more))
    counts = _counts(Counter(found[rule.rule] for rule in rules))
    links = lesson_link(f"{game}/review.ipynb", "Review these ›")
    if above_map:
        links += element("a", "See the map ↓", href=f"#map-of-{game}")
    return tag("div", "tutor-standing", tag("p", "tutor-masteries", tag("b", "", edition), counts, links), *lines)


def _tile(game: str, rule: Rule, standing: str) -> Markup:
    spoken = f"{rule.heading}: {_WORDS[standing]}"
    return element(
        "button",
        rule_name(rule.rule),
        type="button",
        class_=f"tutor-mastery {standing}",
        data_rule=f"{game} {rule.rule}",
        aria_label=spoken,
        title=spoken,
    )


def rule_map(progress: Progress, game: str, now: float, edition: str) -> Markup:
    """A row for each lesson. A rule with no bearing on play is left out, unless it has been tried."""
    found, index = standings(progress, game, now), rule_index(game)
    counts, rows = Counter(dict.fromkeys(_WORDS, 0)), NOTHING
    for lesson, numbers in lessons_of(game).items():
        shown = {n: found.get(n, "untried") for n in numbers if n in found or index[n].status == "enforced"}
        if shown:
            counts.update(shown.values())
            tiles = (_tile(game, index[number], standing) for number, standing in shown.items())
            rows += element("dt", lesson_link(lesson.path, lesson.title)) + tag("dd", "tutor-masteries", *tiles)
    if not rows:
        return NOTHING
    heading = element(
        "h3", f"Your map of the {edition} rules" if edition else "Your map of the rules", id=f"map-of-{game}"
    )
    key = tag("p", "tutor-masteries", _counts(counts)) + tag("p", "tutor-label", _HOW)
    return tag("div", "tutor-rule-map", heading, key, element("dl", rows))

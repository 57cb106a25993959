"""`tutor drill`: generated exercises, each with its answer and the wrong answers that misreadings lead to."""

import json
import secrets
import textwrap
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from tutor.teaching.drills import Drill


def drill(
    game: Annotated[str, typer.Argument(help="The game, such as inchon.")],
    topic: Annotated[str | None, typer.Argument(help="Such as zones or odds. Left out, each topic in turn.")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same drills. Left out, a new one.")] = None,
    count: Annotated[int, typer.Option(min=0, max=10_000, help="How many drills.")] = 1,
    level: Annotated[int | None, typer.Option(min=1, max=3, help="Left out, each level in turn.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the drills as one JSON list.")] = False,
) -> None:
    """Make practice questions, each a scenario file that `tutor ask` answers."""
    from tutor.engine.coursework import LEVELS
    from tutor.files.writing import write_scenario
    from tutor.teaching.drills import make_drill, topics_of

    topics = topics_of(game, () if topic is None else topic)
    seed = secrets.randbelow(100_000) if seed is None else seed
    drills = (
        make_drill(game, topics[(seed + n) % len(topics)].name, seed * 10_000 + n, level or LEVELS[n % len(LEVELS)])
        for n in range(count)
    )
    if not as_json:
        typer.echo(
            "\n---\n".join(f"{_heading(made, seed)}\n{write_scenario(made.scenario)}" for made in drills), nl=False
        )
        return
    records = [
        {
            "topic": made.topic,
            "level": made.level,
            "prompt": made.prompt,
            "scenario": write_scenario(made.scenario),
            "mistakes": [mistake._asdict() for mistake in made.mistakes],
        }
        for made in drills
    ]
    typer.echo(json.dumps(records, indent=2))


def _heading(made: "Drill", seed: int) -> str:
    """As comments, so that one drill's output is a scenario file as it stands."""
    from tutor.files.writing import write_value

    lines = [f"{made.topic}, level {made.level}, seed {seed}", made.prompt, f"Answer: {write_value(made.solution)}"]
    lines += [f"Misread as {name}: {write_value(answer)}" for name, answer in made.mistakes]
    return "\n".join(textwrap.fill(line, 100, initial_indent="# ", subsequent_indent="#   ") for line in lines)

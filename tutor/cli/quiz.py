"""`tutor quiz`: a question bank for Moodle or Canvas."""

import secrets
from pathlib import Path
from typing import Annotated

import typer

from tutor.files.destinations import write_file
from tutor.files.faults import BadInput, Fault


def quiz(
    game: Annotated[str, typer.Argument(help="The game, such as inchon.")],
    subjects: Annotated[
        list[str] | None,
        typer.Argument(metavar="[TOPIC|EXERCISE]...", help="Drill topics, or exercise files. Left out, every topic."),
    ] = None,
    count: Annotated[int, typer.Option(min=1, max=2000, help="How many drills in all, shared among the topics.")] = 60,
    moodle: Annotated[Path | None, typer.Option(metavar="FILE", help="Write Moodle XML here.")] = None,
    qti: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a QTI package (.zip) for Canvas here.")
    ] = None,
    pick: Annotated[int, typer.Option(min=1, help="In Canvas, how many of each topic a learner gets.")] = 2,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same bank. Left out, a new one.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace files that are already there.")] = False,
) -> None:
    """Write a bank of multiple-choice questions, with maps and feedback, for a graded quiz."""
    from tutor.engine.words import counted
    from tutor.lms.bank import make_bank
    from tutor.lms.moodle import moodle_xml
    from tutor.lms.qti import qti_package

    _check([path for path in (moodle, qti) if path], force)
    seed = secrets.randbelow(100_000) if seed is None else seed
    bank = make_bank(game, subjects or [], count, seed)
    for remark in bank.remarks:
        typer.echo(remark, err=True)
    if moodle:
        write_file(moodle, moodle_xml(bank), make_folders=True)
        print(f"Wrote {moodle}. In Moodle: Question bank, Import, Moodle XML format.")
    if qti:
        write_file(qti, qti_package(bank, pick), make_folders=True)
        print(f"Wrote {qti}. In Canvas: Settings, Import Course Content, QTI .zip file.")
    print(f"{counted(len(bank.items), 'question')} in {counted(len(bank.groups), 'group')}, seed {seed}.")


def _check(paths: list[Path], force: bool) -> None:
    if not paths:
        raise BadInput([Fault("", "Say where to write the bank: --moodle FILE, --qti FILE, or both")])
    if len({path.resolve() for path in paths}) < len(paths):
        raise BadInput([Fault(str(paths[0]), "give --moodle and --qti a file each")])
    if taken := [path for path in paths if path.exists() and not force]:
        raise BadInput(Fault(str(path), "it is already there: give another name, or add --force") for path in taken)

"""JupyterLab on a copy of the lessons."""

import os
from pathlib import Path

from tutor.files.faults import BadInput, Fault
from tutor.files.home import FOLDER_VARIABLE, FRONT_PAGE
from tutor.files.shipped import LESSONS
from tutor.files.unrun import with_notice
from tutor.ui.server import skip_slow_imports
from tutor.ui.server.ports import listen
from tutor.ui.server.site import HOST


def copy_lessons(folder: Path, lessons: Path = LESSONS) -> int:
    """Copy the files that the folder lacks, and count them. Nothing that is there is touched."""
    copied = 0
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for file in lessons.rglob("*"):
            name = file.relative_to(lessons)
            hidden = any(part.startswith((".", "__")) for part in name.parts)
            if file.is_file() and not hidden and not (folder / name).exists():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                content = file.read_bytes()
                (folder / name).write_bytes(with_notice(content) if file.suffix == ".ipynb" else content)
                copied += 1
    except OSError as error:
        cause = "this is a file, not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise BadInput([Fault(str(error.filename or folder), f"cannot copy the lessons here: {cause}")]) from None
    return copied


def open_lab(folder: Path, port: int | None, browser: bool) -> None:
    """Run JupyterLab until interrupted, asking the internet for no news, updates or extensions."""
    if port is not None:
        for taken in listen(HOST, port):
            taken.close()
    os.environ[FOLDER_VARIABLE] = str(folder)
    skip_slow_imports()
    from jupyterlab.labapp import LabApp

    LabApp.launch_instance(  # type: ignore[no-untyped-call]
        [
            f"--ServerApp.root_dir={folder}",
            f"--ServerApp.ip={HOST}",
            "--ServerApp.allow_root=True",
            "--ServerApp.kernel_spec_manager_class=tutor.ui.server.kernelspecs.LabKernelSpecs",
            f"--LabApp.default_url=/lab/tree/{FRONT_PAGE}",
            f"--LabApp.app_settings_dir={Path(__file__).parent / 'lab'}",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
            "--LabApp.expose_app_in_browser=True",  # so that a link in a widget can open a notebook
            *([] if port is None else [f"--ServerApp.port={port}", "--ServerApp.port_retries=0"]),
            *([] if browser else ["--no-browser"]),
        ]
    )

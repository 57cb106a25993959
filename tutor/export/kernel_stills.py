"""Still outputs for the cells that cannot run in a browser: from a kernel here, or else as they were saved."""

import os
from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

from jupyter_client.manager import AsyncKernelManager
from nbclient.client import NotebookClient
from nbclient.exceptions import DeadKernelError
from nbconvert.filters.ansi import strip_ansi

from tutor.export.rehearsing import Cell
from tutor.files.faults import BadInput, Fault
from tutor.files.home import FOLDER_VARIABLE
from tutor.files.unrun import NOTICE
from tutor.ui.server.kernelspecs import PYTHON, PageKernelSpecs
from tutor.ui.server.teachers import VISITOR_VARIABLE


def give_stills(folder: Path, page: str, notebook: Any, cells: Sequence[Cell]) -> None:
    """Sets these cells' outputs. Raises BadInput for one that fails here too and has none saved."""
    file, faults = folder / page, []
    run = _run(deepcopy(notebook), folder, file)
    for cell in cells:
        outputs = run.cells[cell.index].outputs
        saved = [output for output in notebook.cells[cell.index].outputs if output != NOTICE]
        error = _error_in(outputs)
        if error and (not saved or _error_in(saved)):
            faults.append(Fault(str(file), f"cell {cell.index + 1} fails: {error}"))
        cell.outputs = _shown(saved if error else outputs)
    if faults:
        raise BadInput(faults)


def _run(notebook: Any, folder: Path, file: Path) -> Any:
    kernel = AsyncKernelManager(kernel_name=PYTHON, kernel_spec_manager=PageKernelSpecs())
    environment = {**os.environ, FOLDER_VARIABLE: str(folder), VISITOR_VARIABLE: "learner"}
    try:
        client = NotebookClient(notebook, km=kernel, allow_errors=True, store_widget_state=False)
        return client.execute(cwd=str(file.parent), env=environment, cleanup_kc=True)
    except DeadKernelError:
        raise BadInput([Fault(str(file), "its kernel died while it was being run")]) from None


def _error_in(outputs: Sequence[Any]) -> str:
    return next((f"{one.ename}: {one.evalue}" for one in outputs if one.output_type == "error"), "")


def _shown(outputs: Sequence[Any]) -> list[dict[str, Any]]:
    shown = []
    for output in outputs:
        if "data" in output:
            shown.append(dict(output.data))
        elif output.get("name") == "stdout":
            shown.append({"text/plain": strip_ansi(output.text)})  # type: ignore[no-untyped-call]
    return shown

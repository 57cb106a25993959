"""Running a notebook's cells in a seat's kernel."""

import logging
import sys
from collections.abc import Callable
from typing import Any

import zmq
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.manager import AsyncKernelManager
from nbclient.client import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError

from tutor.ui.server.seats import Seat, Seats

_ATTEMPTS = 3
"""A kernel's ports are chosen before it starts, and another program may take one meanwhile."""
_PATIENCE = 120
"""Seconds for a kernel to answer, while a whole class starts at once."""

# Jupyter's clients report a kernel's death as an error, but it is how every page that is left in mid-load ends.
_unheard = logging.Logger("unheard", logging.CRITICAL)


async def run_notebook(
    seats: Seats, seat: Seat, notebook: Any, folder: str, environment: dict[str, str], show: Callable[[int, Any], None]
) -> bool:
    """Calls `show` with each code cell's index and outputs. False if the kernel would not start, or has gone."""
    for _ in range(_ATTEMPTS):
        kernel = await seats.start_kernel(seat, folder, environment)
        if kernel is None:
            return False
        client = kernel.client(context=kernel.context)
        try:
            if await _answers(client):
                await _run_cells(kernel, client, notebook, show)
                return True
        except (DeadKernelError, CellTimeoutError, zmq.Again):
            return False
        finally:
            client.stop_channels()
    return False


async def _answers(client: AsyncKernelClient) -> bool:
    client.start_channels(stdin=False, hb=False, control=False)
    try:
        await client.wait_for_ready(timeout=_PATIENCE)
    except (RuntimeError, zmq.Again):
        return False
    return True


async def _run_cells(
    kernel: AsyncKernelManager, client: AsyncKernelClient, notebook: Any, show: Callable[[int, Any], None]
) -> None:
    runner = NotebookClient(
        notebook,
        km=kernel,
        log=_unheard,
        allow_errors=True,
        on_cell_error=_report,
        iopub_timeout=_PATIENCE,
        raise_on_iopub_timeout=True,  # or a busy server would leave an activity out without a word
    )
    runner.kc = client
    for index, cell in enumerate(notebook.cells):
        if cell.cell_type == "code":
            cell.outputs = []  # A cell that is skipped would keep those that were saved with it.
            await runner.async_execute_cell(cell, index, store_history=False)
            show(index, cell.outputs)


def _report(execute_reply: dict[str, Any], **_: Any) -> None:
    """A failing cell's traceback goes to the teacher's terminal."""
    print(*execute_reply["content"].get("traceback", []), sep="\n", file=sys.stderr, flush=True)

"""Kernels run the Python that runs `tutor`, whatever is on PATH and whichever kernels the user has installed."""

import sys
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager

PYTHON = "python3"

# A published page has no debugger and no completion, and importing them would cost each visitor time and memory.
# Nor need the collector sweep the heap again and again while modules load. ipyleaflet imports numpy, which
# would start a thread for each core in each visitor's kernel.
_LEAN_START = (
    "import gc, os, sys; gc.set_threshold(20_000); sys.modules.update(debugpy=None, jedi=None);"
    "os.environ.setdefault('OPENBLAS_NUM_THREADS', '1');"
    "from ipykernel.kernelapp import launch_new_instance; launch_new_instance()"
)


class LabKernelSpecs(KernelSpecManager):
    """The user's kernels, with this Python as python3."""

    arguments: tuple[str, ...] = ("-m", "ipykernel_launcher")

    def get_kernel_spec(self, kernel_name: str, *args: Any, **kwargs: Any) -> KernelSpec:
        if kernel_name.lower() != PYTHON:
            return super().get_kernel_spec(kernel_name)
        argv = [sys.executable, *self.arguments, "-f", "{connection_file}"]
        return KernelSpec(argv=argv, display_name="Python 3", language="python", metadata={"debugger": True})


class PageKernelSpecs(LabKernelSpecs):
    arguments = ("-P", "-c", _LEAN_START, "--HistoryManager.enabled=False", "--IPKernelApp.log_level=ERROR")

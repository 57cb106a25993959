"""How the tests' processes run. It is here so that it holds for lessons/ as well as tests/."""

import os
import tempfile
from functools import partial

import nbval.kernel
import pytest


def pytest_configure(config):
    """Two workers can choose one free port for their kernels, and one then hangs. Unix sockets cannot clash."""
    if os.name == "posix":
        folder = tempfile.TemporaryDirectory()
        config.add_cleanup(folder.cleanup)
        nbval.kernel.KernelManager = partial(nbval.kernel.KernelManager, transport="ipc", ip=f"{folder.name}/kernel")


def pytest_xdist_auto_num_workers(config):
    """Up to four for the whole suite, and no workers for a few named files."""
    asked = any(argument.startswith(("-n", "--numprocesses")) for argument in map(str, config.invocation_params.args))
    if config.args_source is pytest.Config.ArgsSource.ARGS and not asked:
        return 0
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, 4)

"""How many processes run the tests. It is here so that it holds for lessons/ as well as tests/."""

import os

import pytest


def pytest_xdist_auto_num_workers(config):
    """Up to four for the whole suite, and no workers for a few named files."""
    asked = any(argument.startswith(("-n", "--numprocesses")) for argument in map(str, config.invocation_params.args))
    if config.args_source is pytest.Config.ArgsSource.ARGS and not asked:
        return 0
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, 4)

"""How a ruling under another reading is marked."""

from tutor.engine.ruling import Reason


def yours(rule: str, text: str, fault: bool = False) -> Reason:
    return Reason(rule, f"{text} (your reading).", fault=fault)

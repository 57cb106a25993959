"""Dice and casualties, in words."""


def casualty_count(count: int) -> str:
    return f"{count or 'no'} {'casualty' if count == 1 else 'casualties'}"


def die_count(count: int) -> str:
    return f"{count or 'no'} {'die' if count == 1 else 'dice'}"

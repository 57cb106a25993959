"""Small numbers in words, for sentences that read a rule's figure."""

_NUMBERS = ("none", "one", "two", "three", "four", "five", "six")


def spelled(number: int) -> str:
    return _NUMBERS[number]

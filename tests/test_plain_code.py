"""Tricks that make code short and hard to read stay out of the package."""

import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "tutor"
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def is_boolean(node):
    match node:
        case ast.Compare() | ast.UnaryOp(op=ast.Not()):
            return True
        case ast.Call(func=ast.Name(id="bool" | "any" | "all" | "isinstance")):
            return True
        case ast.BoolOp(values=values):
            return any(map(is_boolean, values))
    return False


def is_words(node):
    """Rather than one character of padding."""
    return isinstance(node, ast.JoinedStr) or (
        isinstance(node, ast.Constant) and len(str(node.value)) > 1 and isinstance(node.value, str)
    )


def holds(node, kind):
    return any(isinstance(inner, kind) for inner in ast.walk(node) if inner is not node)


def tricks(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
            if any(is_boolean(side) or is_words(side) for side in (node.left, node.right)):
                yield node.lineno, "multiplied by a boolean"
        elif isinstance(node, ast.IfExp) and holds(node, ast.IfExp):
            yield node.lineno, "a conditional expression inside another"
        elif isinstance(node, COMPREHENSIONS) and holds(node, ast.NamedExpr):
            yield node.lineno, "a walrus in a comprehension"


def test_the_package_is_plain():
    found = [
        f"{path.relative_to(PACKAGE.parent)}:{line}: {trick}"
        for path in sorted(PACKAGE.rglob("*.py"))
        for line, trick in tricks(path.read_bytes())
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    "source",
    ["'s' * (n > 1)", "[a] * bool(a)", "' too' * late", "a if b else c if d else e", "[y for x in z if (y := x)]"],
)
def test_each_trick_is_found(source):
    assert list(tricks(source))


def test_padding_and_sums_pass():
    assert not list(tricks("' ' * indent, [0] * len(rows), 2 * (limit or 9), a if b else c"))

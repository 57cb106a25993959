"""Which functions of a package cite which rules, read from its source.

A citation is whatever is passed for a parameter or field called `rule`. It is followed back through variables, constants,
tables and helpers, so `says("9.4", ...)` is found to cite OCS 9.4. What cannot be followed becomes a `*`, as in
`*.duration`. A rule's number that stands alone elsewhere, in a docstring or in a comment, counts too.
"""

import ast
import io
import re
import tokenize
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib.util import find_spec
from itertools import product
from pathlib import Path

_NUMBER = r"(?:[A-Z]{2,4} )?\d+(?:\.\d+)+(?:\.?[A-Za-z]){0,2}\b"
# In prose, a number is a citation where it opens a sentence or stands in brackets: "9.4: roads", "as usual (5.2, 5.3)".
_IN_PROSE = re.compile(rf"(?:^|[(§]|\b[Rr]ules? |\b[Ss]ections? )({_NUMBER}(?:(?:, | and | or | to ){_NUMBER})*)", re.M)
_UNKNOWN, _HOLE = "*", "\0"
"""The hole is where a helper puts the rule that it was given."""
_MOST_STEPS, _MOST_VALUES = 6, 200

Definition = ast.FunctionDef | ast.ClassDef


@dataclass(frozen=True)
class Citation:
    rule: str
    """As the code gives it. It may hold a `*`."""
    file: Path
    line: int
    function: str
    """Or the class, constant or misreading. Empty for the module as a whole."""


@dataclass(eq=False)
class _Scope:
    """A module, or something at its top level, with each name's values."""

    file: Path
    node: ast.AST
    module: "_Scope | None" = None
    values: dict[str, list[ast.AST]] = field(default_factory=lambda: defaultdict(list))
    imports: dict[str, tuple[str, str]] = field(default_factory=dict)
    """For a module: each imported name's module, as far as it is spelled out, and its name there."""


def citations_in(package: str) -> list[Citation]:
    """`tutor.engine` and `tutor.kit` are read with it, to know where their functions take a rule."""
    source = _Source([package, "tutor.engine", "tutor.kit"])
    own = source.modules[package]
    found = [citation for module in own for citation in source.passed(module)]
    found += [citation for module in own for citation in source.mentioned(module)]
    return list(dict.fromkeys(found))


class _Source:
    def __init__(self, packages: list[str]) -> None:
        self.modules = {package: [_module(file) for file in _files(package)] for package in packages}
        self._by_name: dict[str, list[_Scope]] = defaultdict(list)
        for module in (module for modules in self.modules.values() for module in modules):
            for name in module.values:
                self._by_name[name].append(module)
        self._scopes: dict[ast.AST, _Scope] = {}
        self._templates: dict[Definition, set[str]] = {}
        self._followed: set[ast.AST] = set()

    def passed(self, module: _Scope) -> Iterator[Citation]:
        for name, node in _parts(module):
            for call, rules in self._calls(self._scope(module, node)):
                known = {rule.replace(_HOLE, _UNKNOWN) for rule in rules}
                for rule in sorted(rule for rule in known if re.search(r"\w", rule.rpartition(" ")[2])):
                    yield Citation(rule, module.file, call.lineno, _label(name, node, call))

    def mentioned(self, module: _Scope) -> Iterator[Citation]:
        """Call after `passed`, which marks the numbers that are only part of a citation.

        In a module that is about another book's rules, such as OCS 5, a bare number is of that book.
        """
        heading = _docstring(module.node)
        book = _book(heading)
        for rule in _in_prose(heading):
            yield Citation(rule, module.file, 1, "")
        comments = _comments(module.file)
        for name, part in _parts(module):
            lines = range(part.lineno, (part.end_lineno or 0) + 1)
            prose = [(part.lineno, _docstring(part)), *((line, comments[line]) for line in lines if line in comments)]
            found = [(line, rule) for line, text in prose for rule in _in_prose(text)]
            for node in ast.walk(part):
                if isinstance(node, ast.Constant) and node not in self._followed and re.fullmatch(_NUMBER, _text(node)):
                    found.append((node.lineno, _text(node)))
            yield from (Citation(_of_book(book, rule), module.file, line, name) for line, rule in found)

    def _scope(self, module: _Scope, node: ast.AST) -> _Scope:
        if node not in self._scopes:
            scope = self._scopes[node] = _Scope(module.file, node, module)
            for inner in ast.walk(node):
                if inner is not node or isinstance(node, Definition):
                    _bind(scope, inner)
        return self._scopes[node]

    def _calls(self, scope: _Scope) -> Iterator[tuple[ast.Call, set[str]]]:
        """Each call that is given a rule, with what it then cites."""
        for call in (node for node in ast.walk(scope.node) if isinstance(node, ast.Call)):
            named = next((keyword.value for keyword in call.keywords if keyword.arg == "rule"), None)
            rules = self._values(named, scope) if named and not self._callees(call, scope) else set()
            for home, callee in self._callees(call, scope):
                if argument := named or _positional_rule(call, callee):
                    pairs = product(self._templates_of(home, callee), self._values(argument, scope))
                    rules |= {template.replace(_HOLE, value) for template, value in pairs}
            if rules:
                yield call, rules

    def _templates_of(self, home: _Scope, callee: Definition) -> set[str]:
        """What a function makes of its `rule`."""
        if callee not in self._templates:
            self._templates[callee] = {_HOLE}
            if isinstance(callee, ast.FunctionDef):
                cited = {rule for _, rules in self._calls(self._scope(home, callee)) for rule in rules}
                self._templates[callee] = {rule for rule in cited if _HOLE in rule} or {_HOLE}
        return self._templates[callee]

    def _callees(self, call: ast.Call, scope: _Scope) -> list[tuple[_Scope, Definition]]:
        return [(home, node) for home, node in self._meanings(call.func, scope) if isinstance(node, Definition)]

    def _meanings(self, reference: ast.AST, scope: _Scope) -> list[tuple[_Scope, ast.AST]]:
        """What a name, or a module's attribute, was given, and in which scope."""
        module = scope.module or scope
        if isinstance(reference, ast.Attribute) and isinstance(reference.value, ast.Name):
            path, name = ".".join(module.imports.get(reference.value.id, ())), reference.attr
        elif isinstance(reference, ast.Name):
            for home in (scope, module):
                if home.values.get(reference.id):
                    return [(home, value) for value in home.values[reference.id]]
            path, name = module.imports.get(reference.id, ("", ""))
        else:
            return []
        homes = [home for home in self._by_name.get(name, ()) if path and _is_module(home.file, path)]
        return [(home, value) for home in homes for value in home.values[name]]

    def _values(self, node: ast.AST, scope: _Scope, steps: int = 0) -> set[str]:
        """The texts that an expression may come to."""

        def of(*nodes: ast.AST) -> set[str]:
            return {value for one in nodes for value in self._values(one, scope, steps)}

        match node:
            case ast.Constant(value=str() | int() as value):
                self._followed.add(node)
                return {str(value)}
            case ast.arg(arg="rule"):
                return {_HOLE}
            case ast.IfExp(body=one, orelse=other):
                return of(one, other)
            case ast.BoolOp(values=items) | ast.Dict(values=items) | ast.Tuple(elts=items) | ast.List(elts=items):
                return of(*items)
            case ast.Subscript(value=inner) | ast.FormattedValue(value=inner):
                return of(inner)
            case ast.Call(func=ast.Attribute(value=table, attr="get"), args=[_, *default]):
                return of(table, *default)
            case ast.JoinedStr(values=pieces):
                return self._joined([of(piece) for piece in pieces])
            case ast.BinOp(left=left, op=ast.Add(), right=right):
                return self._joined([of(left), of(right)])
        return self._traced(node, scope, steps + 1) if steps < _MOST_STEPS else {_UNKNOWN}

    def _traced(self, node: ast.AST, scope: _Scope, steps: int) -> set[str]:
        """The values of a name, or of what a function returns."""
        sources = self._meanings(node, scope)
        if isinstance(node, ast.Call):
            for home, callee in self._callees(node, scope):
                returns = (inner.value for inner in ast.walk(callee) if isinstance(inner, ast.Return))
                sources += [(self._scope(home.module or home, callee), value) for value in returns if value]
        return {value for home, source in sources for value in self._values(source, home, steps)} or {_UNKNOWN}

    @staticmethod
    def _joined(pieces: list[set[str]]) -> set[str]:
        found = {""}
        for piece in pieces:
            found = {before + after for before in found for after in piece}
            if len(found) > _MOST_VALUES:
                return {_UNKNOWN}
        return found


def _files(package: str) -> list[Path]:
    spec = find_spec(package)
    folders = spec.submodule_search_locations if spec else None
    return [file for folder in folders or () for file in sorted(Path(folder).rglob("*.py"))]


def _module(file: Path) -> _Scope:
    tree = ast.parse(file.read_bytes())
    module = _Scope(file, tree)
    for node in tree.body:
        _bind(module, node)
        if isinstance(node, ast.ImportFrom):
            module.imports |= {alias.asname or alias.name: (node.module or "", alias.name) for alias in node.names}
    return module


def _is_module(file: Path, dotted: str) -> bool:
    parts = tuple(filter(None, dotted.split(".")))
    return (file.parent if file.stem == "__init__" else file.with_suffix("")).parts[-len(parts) :] == parts


def _bind(scope: _Scope, node: ast.AST) -> None:
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.arg(arg=name):
            scope.values[name].append(node)
        case ast.Assign(targets=[target], value=value) | ast.AnnAssign(target=target, value=ast.expr() as value):
            _assign(scope, target, value)
        case ast.NamedExpr(target=target, value=value):
            _assign(scope, target, value)


def _assign(scope: _Scope, target: ast.AST, value: ast.AST) -> None:
    match target, value:
        case ast.Name(id=name), _:
            scope.values[name].append(value)
        case ast.Tuple(elts=targets), ast.Tuple(elts=values):
            for one, given in zip(targets, values, strict=False):
                _assign(scope, one, given)
        case ast.Tuple(), ast.IfExp(body=one, orelse=other):
            _assign(scope, target, one)
            _assign(scope, target, other)


def _positional_rule(call: ast.Call, callee: Definition) -> ast.expr | None:
    if isinstance(callee, ast.FunctionDef):
        names = [parameter.arg for parameter in (*callee.args.posonlyargs, *callee.args.args)]
    else:
        names = [ast.unparse(line.target) for line in callee.body if isinstance(line, ast.AnnAssign)]
    return dict(zip(names, call.args, strict=False)).get("rule")


def _parts(module: _Scope) -> Iterator[tuple[str, ast.stmt]]:
    """Each function, method and assignment at the top of a module, by name."""
    assert isinstance(module.node, ast.Module)
    for node in module.node.body:
        match node:
            case ast.FunctionDef(name=name):
                yield name, node
            case ast.ClassDef(name=name, body=body):
                yield from ((f"{name}.{m.name}" if isinstance(m, ast.FunctionDef) else name, m) for m in body)
            case ast.Assign(targets=[target, *_]) | ast.AnnAssign(target=target):
                yield ast.unparse(target).strip("()"), node
            case ast.Expr(value=ast.Call()):
                yield "", node


def _label(name: str, part: ast.stmt, call: ast.Call) -> str:
    """In a list of misreadings or readings, each goes by the name that it is given first."""
    first = next(iter([*call.args, *(keyword.value for keyword in call.keywords)]), None)
    if isinstance(part, ast.FunctionDef) or not isinstance(first, ast.Constant):
        return name
    return _text(first) if re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)+", _text(first)) else name


def _text(node: ast.Constant) -> str:
    return node.value if isinstance(node.value, str) else ""


def _docstring(node: ast.AST) -> str:
    return (ast.get_docstring(node) or "") if isinstance(node, ast.Module | ast.FunctionDef) else ""


def _comments(file: Path) -> dict[int, str]:
    data = file.read_bytes()
    tokens = tokenize.tokenize(io.BytesIO(data).readline) if re.search(rb"#.*\d\.\d", data) else ()
    return {token.start[0]: token.string.lstrip("# ") for token in tokens if token.type == tokenize.COMMENT}


def _in_prose(text: str) -> Iterator[str]:
    """In "OCS 9.4 and 9.5", both are OCS rules."""
    for run in _IN_PROSE.findall(text):
        yield from (_of_book(_book(run), number) for number in re.findall(_NUMBER, run))


def _book(text: str) -> str:
    """The "OCS " of a text that begins "OCS 9.4"."""
    found = re.match(r"[A-Z]{2,4} (?=\d)", text)
    return found[0] if found else ""


def _of_book(book: str, number: str) -> str:
    return number if _book(number) else book + number

"""Find a missing `yield from`: a call of a function that yields runs none of it by itself."""

import ast
from collections.abc import Iterator

from ..shared.run_log import Check, Finding
from ..shared.source import SourceFile, parse

_SYMPTOMS = (Check.RUNS, Check.PATH, Check.PERFECT, Check.VISITS)
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_IGNORES_IT = (ast.Expr, ast.If, ast.While, ast.BoolOp, ast.UnaryOp, ast.Compare, ast.Yield)


def explained(source: SourceFile, finding: Finding) -> Finding:
    """Return a finding, blamed on a missing `yield from` if the file has one."""
    if finding.check not in _SYMPTOMS or finding.overtime or not finding.proven:
        return finding
    if not (calls := list(_idle_calls(parse(source.text)))):
        return finding
    line, name = min(calls)
    return finding._replace(
        line=line, cells=(), wall=False,
        message=f"line {line} calls {name} without yield from, so none of that call runs; "
                f"write yield from {name}(...). As it is, {finding.message}")


def _idle_calls(tree: ast.Module) -> Iterator[tuple[int, str]]:
    """Yield the line and the name of each call whose steps nothing goes through."""
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    yielding = [function for function in functions if any(
        isinstance(node, (ast.Yield, ast.YieldFrom)) for _, node in _inside(function))]
    names = {prefix + function.name for function in yielding for prefix in ("", "self.")}
    for function in functions:
        nodes = list(_inside(function))
        ignores = (*_IGNORES_IT, ast.Return) if function in yielding else _IGNORES_IT
        used = {node.id for parent, node in nodes if isinstance(node, ast.Name)
                and isinstance(node.ctx, ast.Load) and not isinstance(parent, ignores)}
        for parent, node in nodes:
            if isinstance(node, ast.Call) and (name := ast.unparse(node.func)) in names:
                kept = parent.targets[0] if isinstance(parent, ast.Assign) else None
                if isinstance(parent, ignores) or (
                        isinstance(kept, ast.Name) and kept.id not in used):
                    yield node.lineno, name


def _inside(function: ast.AST) -> Iterator[tuple[ast.AST, ast.AST]]:
    """Yield each parent and node in a function, without those of inner functions."""
    waiting = [function]
    while waiting:
        parent = waiting.pop()
        for node in ast.iter_child_nodes(parent):
            if not isinstance(node, _FUNCTIONS):
                waiting.append(node)
                yield parent, node

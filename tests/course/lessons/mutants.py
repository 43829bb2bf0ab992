"""Writes `mutants.json`: `solution.py` with one slip at a time, where it differs from `starter.py`."""

import ast
import copy
import json
from collections import Counter
from pathlib import Path

NEIGHBOURS = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}
# A mutant that loops for ever must raise, because stopping it from outside costs a new interpreter.
LAPS = "_laps = iter(range(1, 200_000))\n"


def expression(template, node):
    return ast.parse(template.format(ast.unparse(node)), mode="eval").body


def changed(node, **fields):
    twin = copy.copy(node)
    vars(twin).update(fields)
    return twin


def without_each(node, field):
    items = getattr(node, field)
    return [changed(node, **{field: items[:place] + items[place + 1 :]}) for place in range(len(items))]


def moved_by_one(bound):
    if bound is None or isinstance(bound, ast.Constant):
        return []
    return [expression("({}) + 1", bound), expression("({}) - 1", bound)]


def dropped_parts(node):
    match node:
        case ast.Expr(ast.Constant()) | ast.Return(ast.Constant(None)) | ast.FunctionDef() | ast.ClassDef():
            pass
        case ast.stmt():
            yield ast.Pass()
    match node:
        case ast.Call(ast.Attribute(owner), [], []):
            yield owner
        case ast.Call():
            yield from without_each(node, "args") + without_each(node, "keywords")
        case ast.List(ctx=ast.Load()) | ast.Set():
            yield from without_each(node, "elts")
        case ast.Dict():
            for keys, values in zip(without_each(node, "keys"), without_each(node, "values"), strict=True):
                yield ast.Dict(keys.keys, values.values)
        case ast.BinOp(left, _, right):
            yield from (left, right)
        case ast.Subscript(whole, ast.Slice(), ast.Load()):
            yield whole


def dropped_conditions(node):
    match node:
        case ast.If():
            yield changed(node, test=ast.Constant(True))
        case ast.IfExp(_, body, orelse):
            yield from (body, orelse)
        case ast.BoolOp():
            yield from (part if part.values[1:] else part.values[0] for part in without_each(node, "values"))
        case ast.comprehension():
            yield from without_each(node, "ifs")
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)


def single_items(node):
    match node:
        case ast.For() | ast.comprehension():
            yield changed(node, iter=expression("list({})[:1]", node.iter))
        case ast.Expr(ast.Call(ast.Attribute(owner, "append"), [item])):
            yield ast.parse(f"{ast.unparse(owner)}[:] = [{ast.unparse(item)}]").body[0]


def moved_bounds(node):
    match node:
        case ast.Compare(_, [operator]) if type(operator) in NEIGHBOURS:
            yield changed(node, ops=[NEIGHBOURS[type(operator)]()])
        case ast.Constant(value) if type(value) is int:
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Slice(lower, upper):
            yield from (changed(node, lower=bound) for bound in moved_by_one(lower))
            yield from (changed(node, upper=bound) for bound in moved_by_one(upper))
        case ast.Call(ast.Name("range"), [*before, last]):
            yield from (changed(node, args=[*before, bound]) for bound in moved_by_one(last))


def places(node):
    """Each node below this one that is no type label, with a function that puts another in its place."""
    for field, value in ast.iter_fields(node):
        if field in ("annotation", "returns"):
            continue
        holder, keys = (value, range(len(value))) if isinstance(value, list) else (vars(node), [field])
        for key in keys:
            if isinstance(child := holder[key], ast.AST):
                yield child, lambda other, holder=holder, key=key: holder.__setitem__(key, other)
                yield from places(child)


def text_of(tree):
    loops = [(node, node.test) for node in ast.walk(tree) if isinstance(node, ast.While)]
    for loop, test in loops:
        loop.test = expression("({}) and next(_laps)", test)
    text = ast.unparse(tree)
    for loop, test in loops:
        loop.test = test
    return LAPS + text


def name_of(before, after):
    """The first line that differs, as it was and as it becomes."""
    old, new = before.splitlines(), [*after.splitlines(), ""]
    was, becomes = next((a.strip(), b.strip()) for a, b in zip(old, new, strict=False) if a != b)
    return f"{was}  =>  {becomes}"


def main():
    given = {ast.dump(node) for node in ast.parse(Path("starter.py").read_text()).body}
    tree = ast.parse(Path("solution.py").read_text())
    # Only what the reader writes or changes: the rest of the file is scaffolding, and lines to try it out.
    written = [
        place
        for node in tree.body
        if ast.dump(node) not in given and not isinstance(node, ast.Import | ast.ImportFrom)
        for place in places(node)
    ]
    before = ast.unparse(tree)
    seen, names, mutants = {before}, Counter(), []
    for node, put in written:
        for slips in (dropped_parts, dropped_conditions, single_items, moved_bounds):
            for slip in slips(node):
                put(slip)
                if (after := ast.unparse(tree)) not in seen:
                    seen.add(after)
                    names[name := name_of(before, after)] += 1
                    suffix = f"  ({names[name]})" if names[name] > 1 else ""
                    mutants.append({"name": name + suffix, "source": text_of(tree)})
                put(node)

    unchanged = text_of(tree)
    returns = [(node, put) for node, put in written if isinstance(node, ast.Return) and node.value]
    for node, put in returns:
        put(ast.If(ast.Constant(True), [ast.Expr(expression("print({})", node.value)), ast.Return()], []))
    printing = text_of(tree) if returns else None
    Path("mutants.json").write_text(
        json.dumps({"unchanged": unchanged, "printing": printing, "mutants": mutants})
    )


main()

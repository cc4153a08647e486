"""Reads what a standalone script prints."""

from ast import literal_eval


def printed_numbers(text):
    """In the shape of `rlcore.result`."""
    steps, returns, _, *rows = text.splitlines()
    table = {}
    for row in rows:
        state, values = map(literal_eval, row.replace(" {", "\n{").splitlines())
        (x, y), keys = state if isinstance(state[0], tuple) else (state, ())
        table["+".join([f"{x},{y}", *keys])] = values
    return {
        "steps": literal_eval(steps.partition(": ")[2]),
        "returns": literal_eval(returns.partition(": ")[2]),
        "q": table,
    }


def printable(result):
    """The part of a result that a script prints."""
    table = {name: row for name, row in result["q"].items() if any(row.values())}
    return {"steps": result["steps"], "returns": result["returns"], "q": table}

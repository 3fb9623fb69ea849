"""The OR-Tools CP-SAT baseline for KenKen, on one worker.

Reads grid-plus-cage puzzles (separated by "---") on standard input and searches each for up
to two solutions. Prints "COUNT SECONDS first-solution" per puzzle; SECONDS is time inside the
solver only, and COUNT is "?" when the limit passed first.

    micromamba create -y -p ./ortools -c conda-forge ortools-python
    ./ortools/bin/python cpsat_kenken.py [LIMIT_SECONDS] < puzzles.txt
"""
import re
import sys
from collections.abc import Iterator

from ortools.sat.python import cp_model

Cage = tuple[str, int, list[int]]


def fillings(
    op: str, target: int, cells: list[int], n: int, chosen: tuple[int, ...] = (), acc: int | None = None
) -> Iterator[tuple[int, ...]]:
    """Yields each filling that meets the clue and repeats no value in a line."""
    acc = int(op in "*/") if acc is None else acc
    i = len(chosen)
    if i == len(cells):
        hi = max(chosen)  # "-" and "/" set it against the rest
        if {"-": hi - (acc - hi) == target, "/": hi == acc // hi * target}.get(op, acc == target):
            yield chosen
        return
    row, col, left = cells[i] // n, cells[i] % n, len(cells) - i - 1
    taken = {v for v, c in zip(chosen, cells) if c // n == row or c % n == col}
    for v in range(1, n + 1):
        nxt = acc * v if op in "*/" else acc + v
        if v in taken or op == "*" and target % nxt or op == "+" and not left <= target - nxt <= left * n:
            continue
        yield from fillings(op, target, cells, n, (*chosen, v), nxt)


def exponent(prime: int, value: int) -> int:
    return 1 + exponent(prime, value // prime) if value % prime == 0 else 0


def post_cage(
    model: cp_model.CpModel, op: str, target: int, cells: list[int], x: list[cp_model.IntVar], n: int
) -> None:
    """Up to five cells as a table; beyond, a sum, or for a product one sum of exponents per prime."""
    if len(cells) <= 5 or op in "-/":
        model.AddAllowedAssignments([x[c] for c in cells], list(fillings(op, target, cells, n)))
    elif op == "+":
        model.Add(sum(x[c] for c in cells) == target)
    else:
        for prime in (p for p in range(2, n + 1) if all(p % d for d in range(2, p))):
            powers = [model.NewIntVar(0, n, "") for _ in cells]
            for c, power in zip(cells, powers):
                model.AddAllowedAssignments([x[c], power], [(v, exponent(prime, v)) for v in range(1, n + 1)])
            model.Add(sum(powers) == exponent(prime, target))


def search(n: int, cages: list[Cage], limit: float) -> tuple[list[list[int]], bool, float]:
    """Returns up to two solutions, whether the search finished, and the solver's seconds."""
    model = cp_model.CpModel()
    x = [model.NewIntVar(1, n, "") for _ in range(n * n)]
    for i in range(n):
        model.AddAllDifferent(x[i * n:i * n + n])
        model.AddAllDifferent(x[i::n])
    for op, target, cells in cages:
        post_cage(model, op, target, cells, x, n)
    found: list[list[int]] = []

    class FirstTwo(cp_model.CpSolverSolutionCallback):
        def on_solution_callback(self) -> None:
            found.append([self.Value(v) for v in x])
            if len(found) == 2:
                self.StopSearch()

    solver = cp_model.CpSolver()
    solver.parameters.num_search_workers = 1
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.linearization_level = 0
    solver.parameters.max_time_in_seconds = limit
    status = solver.Solve(model, FirstTwo())
    return found, len(found) == 2 or status in (cp_model.OPTIMAL, cp_model.INFEASIBLE), solver.WallTime()


def main() -> None:
    limit = float(sys.argv[1]) if len(sys.argv) > 1 else 60
    for block in sys.stdin.read().split("\n---\n"):
        lines = [line for line in block.splitlines() if line and not line.startswith("#")]
        rows = [line.split() if " " in line else list(line) for line in lines if "=" not in line]
        flat = [label for row in rows for label in row]
        clues = re.findall(r"^(\w+)=(\d+)(.)$", block, re.MULTILINE)
        cages = [(op, int(t), [i for i, cell in enumerate(flat) if cell == label]) for label, t, op in clues]
        found, finished, seconds = search(len(rows), cages, limit)
        print(len(found) if finished else "?", f"{seconds:.4f}", *(found[0] if found else []), flush=True)


if __name__ == "__main__":
    main()

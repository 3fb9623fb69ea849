"""The OR-Tools CP-SAT baseline for Kakuro, Nonogram and Slitherlink, on one worker.

Reads puzzles of one kind (separated by "---") on standard input and searches each for up to two
solutions. Prints "COUNT SECONDS first-solution" per puzzle; SECONDS is time inside the solver
only, and COUNT is "?" when the limit passed first.

    ./ortools/bin/python cpsat_pencil.py KIND LIMIT_SECONDS < puzzles.txt
"""
import itertools
import sys
import time
from typing import Any

from ortools.sat.python import cp_model

Cells = list[Any]  # a variable or a constant for each cell, row by row


def grid(lines: list[str]) -> tuple[int, int, dict[tuple[int, int], str]]:
    height, width = map(int, lines[0].split())
    return height, width, {(r, c): text for r, line in enumerate(lines[1:]) for c, text in enumerate(line.split())}


def kakuro(model: cp_model.CpModel, lines: list[str]) -> Cells:
    """A sum and an all-different for each run, on the digits that some combination for each of its sums has."""
    _, _, texts = grid(lines)
    digits = {cell: set(range(1, 10)) for cell, text in texts.items() if text == "."}
    runs = []
    for (r, c), text in texts.items():
        for total, (down, right) in zip(text.split("\\"), [(1, 0), (0, 1)]):
            beyond = ((r + i * down, c + i * right) for i in itertools.count(1))
            run = list(itertools.takewhile(digits.__contains__, beyond))
            if total.isdigit():
                runs.append((run, int(total)))
                choices = itertools.combinations(range(1, 10), len(run))
                usable = {d for ds in choices if sum(ds) == int(total) for d in ds}
                for cell in run:
                    digits[cell] = digits[cell] & usable or digits[cell]
    x = {cell: model.NewIntVarFromDomain(cp_model.Domain.FromValues(sorted(ds)), "") for cell, ds in digits.items()}
    for run, wanted in runs:
        model.AddAllDifferent(x[cell] for cell in run)
        model.Add(sum(x[cell] for cell in run) == wanted)
    return [x.get(cell, 0) for cell in texts]


def post_line(model: cp_model.CpModel, cells: Cells, clue: str) -> None:
    lengths = [int(n) for n in clue.split(",") if int(n)]
    pattern = [0, *itertools.chain.from_iterable([1] * n + [0] for n in lengths)]
    moves = [(i, value, i + 1) for i, value in enumerate(pattern[1:])]
    moves += [(i, 0, i) for i, v in enumerate(pattern) if not v]
    model.AddAutomaton(cells, 0, list(range(len(pattern)))[-2:], moves)


def nonogram(model: cp_model.CpModel, lines: list[str]) -> Cells:
    width, height = (int(line.split()[1]) for line in lines[:2])
    x = [model.NewBoolVar("") for _ in range(width * height)]
    for r, clue in enumerate(lines[3:3 + height]):
        post_line(model, x[r * width:(r + 1) * width], clue)
    for c, clue in enumerate(lines[4 + height:]):
        post_line(model, x[c::width], clue)
    return x


def slitherlink(model: cp_model.CpModel, lines: list[str]) -> Cells:
    """A circuit that keeps the inside on its right, so that each loop is one solution."""
    height, width, texts = grid(lines)
    inside = {cell: model.NewBoolVar("") for cell in texts}
    outside = model.NewConstant(0)
    arcs = [(corner, corner, model.NewBoolVar("")) for corner in range((height + 1) * (width + 1))]
    model.AddBoolOr(inside.values())
    sides: dict[tuple[int, int], Cells] = {cell: [] for cell in texts}
    for r, c in itertools.product(range(height + 1), range(width + 1)):
        corner = r * (width + 1) + c
        for end, left, right in (corner + 1, (r - 1, c), (r, c)), (corner + width + 1, (r, c), (r, c - 1)):
            if left not in texts and right not in texts:
                continue
            a, b = inside.get(left, outside), inside.get(right, outside)
            line, forth, back = (model.NewBoolVar("") for _ in range(3))
            arcs += [(corner, end, forth), (end, corner, back)]
            model.AddExactlyOne(forth, back, line.Not())
            for arc, out, within in (forth, a, b), (back, b, a):
                model.AddBoolAnd([out.Not(), within]).OnlyEnforceIf(arc)
                model.AddBoolOr([arc, out, within.Not()])
            for cell in left, right:
                sides.get(cell, []).append(line)
    model.AddCircuit(arcs)
    for cell, text in texts.items():
        if text.isdigit():
            model.Add(sum(sides[cell]) == int(text))
    return list(inside.values())


def search(model: cp_model.CpModel, cells: Cells, limit: float) -> tuple[list[list[int]], bool, float]:
    """Returns up to two solutions, whether the search finished, and the solver's CPU seconds."""
    found: list[list[int]] = []
    reading = 0.0

    class FirstTwo(cp_model.CpSolverSolutionCallback):
        def on_solution_callback(self) -> None:
            nonlocal reading
            start = time.process_time()
            found.append([self.Value(cell) for cell in cells])
            reading += time.process_time() - start
            if len(found) == 2:
                self.StopSearch()

    solver = cp_model.CpSolver()
    solver.parameters.num_search_workers = 1
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.linearization_level = 0
    solver.parameters.max_time_in_seconds = limit
    start = time.process_time()
    status = solver.Solve(model, FirstTwo())
    took = time.process_time() - start - reading
    return found, len(found) == 2 or status in (cp_model.OPTIMAL, cp_model.INFEASIBLE), took


def main() -> None:
    describe = {"kakuro": kakuro, "nonogram": nonogram, "slitherlink": slitherlink}[sys.argv[1]]
    for block in sys.stdin.read().split("---\n"):
        model = cp_model.CpModel()
        found, finished, seconds = search(model, describe(model, block.strip().splitlines()), float(sys.argv[2]))
        print(len(found) if finished else "?", f"{seconds:.5f}", *(found[0] if found else []), flush=True)


if __name__ == "__main__":
    main()

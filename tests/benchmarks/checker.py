"""How right and how quick the checker and the tracer are:

python -m tests.benchmarks.checker [FOLDER]

FOLDER holds solutions and an index.csv with the columns file, exercise, label, mistake,
smallest_cells and worklist. Without it, the tests' own samples are used.
"""

import csv
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import mean, median

import msw
from msw.course.boards import DEMO, DEMO_START
from tests.oracles import define
from tests.samples import FLOODS, RIGHT, WRONG, function


def samples():
    """The exercise, the code, its mistake, the fewest cells if it is wrong, and its worklist."""
    if sys.argv[1:]:
        folder = Path(sys.argv[1])
        for row in csv.DictReader((folder / "index.csv").read_text().splitlines()):
            cells = int(row["smallest_cells"]) if row["label"] == "wrong" else None
            code = (folder / row["file"]).read_text(encoding="utf-8")
            yield row["exercise"], code, row["mistake"], cells, row["worklist"]
    else:
        worklists = {code: worklist or "other" for worklist, code in FLOODS.values()}
        yield from ((function(c)[0], c, None, None, worklists.get(c)) for c in RIGHT)
        yield from ((function(c)[0], c, mistake, cells, None) for mistake, cells, c in WRONG)


if __name__ == "__main__":
    scores, seconds, limit = defaultdict(list), [], sys.getrecursionlimit()
    for name, code, mistake, cells, worklist in samples():
        began = time.perf_counter()
        report = msw.check(define(code, name), exercise=name)
        seconds.append(time.perf_counter() - began)
        scores["right verdict"].append(report.passed == (cells is None))
        if cells is not None:
            scores["fewest cells"].append(bool(report.case) and report.case.size <= cells)
            scores["mistake has the label's name"].append(report.mistake == mistake)
            scores["mistake has a name"].append(report.mistake is not None)
        if worklist:
            found = msw.trace(define(code, name), DEMO, DEMO_START).worklist
            scores["right worklist"].append((found or "other") == worklist)
        sys.setrecursionlimit(limit)
    for title, hits in scores.items():
        print(f"{title}: {sum(hits)} of {len(hits)} ({mean(hits):.0%})")
    print(f"a check takes: median {median(seconds):.2f} s, longest {max(seconds):.2f} s")

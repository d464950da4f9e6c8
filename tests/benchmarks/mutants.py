"""Whether a pass means something: python -m tests.benchmarks.mutants [NAME ...]

Each mutant of an exercise's reference must fail its check (it is killed), or else be right on
thousands of other inputs, from tests/tasks.py (it is equivalent). Any other is a survivor.
"""

import ast
import pickle
import signal
import sys
import time
from collections import Counter
from contextlib import contextmanager
from functools import cache
from random import Random

from msw.checker.search import Hunt
from msw.course.catalog import EXERCISES
from tests.mutants import Mutant, in_place_of, mutants, tree_of
from tests.tasks import TASKS, is_fair

INPUTS = 4000
SECONDS = 1  # of the processor, for one call


@contextmanager
def time_limit(seconds):
    """Much cheaper than the checker's guard, and no part of what is being judged."""

    def give_up(*_):
        raise TimeoutError

    earlier = signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, earlier)


@cache
def right_answers(name, how_many):
    """Each input is pickled, which is the quickest way to a fresh copy."""
    task, reference, rng = TASKS[name], EXERCISES[name].reference, Random(name)
    right = in_place_of(reference, ast.unparse(tree_of(reference)))
    inputs = dict.fromkeys(pickle.dumps(task.make_input(rng)) for _ in range(how_many))
    return [(each, task.counts(right, *pickle.loads(each))) for each in sorted(inputs, key=len)]


def counterexample(name, fn, how_many):
    for each, right in right_answers(name, how_many):
        try:
            with time_limit(SECONDS):
                is_right = TASKS[name].counts(fn, *pickle.loads(each)) == right
        except Exception:
            is_right = False
        if not is_right:
            return f"wrong on {pickle.loads(each)}"
    return "unfair" if EXERCISES[name].fair and not is_fair(fn) else None


def fate(name, mutant, how_many=INPUTS):
    """Whether it is killed, equivalent or a survivor, and what shows a survivor to be wrong."""
    exercise = EXERCISES[name]
    fn = in_place_of(exercise.reference, mutant.source)
    hunt = Hunt(exercise, fn)
    if hunt.smallest_failure() or not hunt.is_finished:
        return "killed", None
    why = counterexample(name, fn, how_many)
    return "survivors" if why else "equivalent", why


def row(title, fates):
    counts = ", ".join(f"{fates[each]} {each}" for each in ("killed", "equivalent", "survivors"))
    return f"{title}: {fates.total()} mutants, {counts}"


if __name__ == "__main__":
    total = Counter()
    for name in sys.argv[1:] or EXERCISES:
        fates, began = Counter(), time.process_time()
        reference = EXERCISES[name].reference
        unchanged = Mutant("", ast.unparse(tree_of(reference)))
        assert fate(name, unchanged)[0] == "equivalent", "a check that fails all would kill all"
        for mutant in mutants(reference):
            outcome, why = fate(name, mutant)
            fates[outcome] += 1
            if why:
                print(f"    SURVIVOR of {name}: {mutant.change}\n        {why}")
        print(f"{row(name, fates)} ({time.process_time() - began:.0f} s)", flush=True)
        total += fates
    print(f"{row('all', total)} ({time.process_time():.0f} s)")
    sys.exit(bool(total["survivors"]))

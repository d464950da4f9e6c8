"""Code that never ends, for a kernel that nobody can interrupt, and that a full stack kills."""

from tests.running.test_guard import RUNAWAYS

CHAIN = "path = None\nwhile True:\n    path = "
IN_A_BROWSER = {
    "import time\nwhile True: time.sleep(1)": "steps",
    "import random\nwhile True: random.randint(1, 6)": "steps",
    CHAIN + "(path, 1)": "steps",
    CHAIN + "{'from': path}": "steps",
    "text = 'a'\nwhile True: text += text": "memory",
    "rows = []\nwhile True: rows.append([0] * 10_000)": "memory",
    "def g(): f()\ng()": "depth",
    "import functools\n@functools.cache\ndef g(n): return g(n + 1)\ng(0)": "depth",
    "import functools\n@functools.lru_cache(9)\ndef g(n): return g(n + 1)\ng(0)": "depth",
    "import functools\nfunctools.partial(f, 1)()": "depth",
    "yield from f()": "depth",
    "for cell in f(): yield cell": "depth",
    "return [f() for _ in 'ab']": "depth",
    "return any(f() for _ in 'ab')": "depth",
    "return list(map(f, 'ab'))": "depth",
    "return sorted('ab', key=f)": "depth",
    "class Cell:\n    def __repr__(self): return f'{self!r}'\nprint(Cell())": "depth",
}
EVERY_RUNAWAY = RUNAWAYS | IN_A_BROWSER

GUARD = """
run = guarded(f, (), steps=50_000)
print(run.stopped.value, run.place.filename == f.__code__.co_filename)"""
SETUP = """
import sys, warnings, msw
from msw.running.guard import guarded
warnings.simplefilter("ignore", SyntaxWarning)
sys.setrecursionlimit(10**6)"""

FLOOD = """
def flood_fill(counts, start):
    seen = {{start}}
    def visit(row, col):
        if counts[row][col] != 0:
            return
        for r in range(max(row - 1, 0), min(row + 2, len(counts))):
            for c in range(max(col - 1, 0), min(col + {reach}, len(counts[0]))):
                if (r, c) not in seen:
                    seen.add((r, c))
                    visit(r, c)
    visit(*start)
    return seen
report = msw.check(flood_fill)
print(report.status, report.mistake, report.warnings != [])"""
SEEDS = """
game = msw.Game.level("expert", seed=2**40)
game.reveal(3, 3)
print(sorted(game.field.mine_cells), msw.grids(".#", once="SE")[-1])"""

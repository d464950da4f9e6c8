from pathlib import Path
from threading import Event

import psutil
from msw.classroom.judging.kernel import Reply, fresh_kernel


def test_a_kernel_answers_and_leaves_nothing_behind():
    with fresh_kernel(Event()) as kernel:
        assert kernel.run("import os", 30) == Reply(error=None)
        assert kernel.evaluate("1 / 0", 30) == Reply(error="ZeroDivisionError")
        process = int(kernel.evaluate("os.getpid()", 30).value)
        folder = Path(kernel.evaluate("os.getcwd()", 30).value.strip("'"))
        assert folder.exists()
        assert kernel.run("while True: pass", 0).interrupted
    assert not psutil.pid_exists(process)
    assert not folder.exists()


def test_output_does_not_pile_up_in_the_grader():
    megabytes = 1_000_000
    with fresh_kernel(Event()) as kernel:
        before = psutil.Process().memory_info().rss
        reply = kernel.run(f"for _ in range(80): print('x' * {megabytes}, flush=True)", 60)
        growth = psutil.Process().memory_info().rss - before
    assert reply == Reply(error=None)
    assert growth < 30 * megabytes

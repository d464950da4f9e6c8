from pathlib import Path

import psutil

from msw.cli.grading.kernel import Reply, fresh_kernel


def test_a_kernel_answers_and_leaves_nothing_behind():
    with fresh_kernel() as kernel:
        assert kernel.run("import os", 30) == Reply(error=None)
        assert kernel.evaluate("1 / 0", 30) == Reply(error="ZeroDivisionError")
        process = int(kernel.evaluate("os.getpid()", 30).value)
        folder = Path(kernel.evaluate("os.getcwd()", 30).value.strip("'"))
        assert folder.exists()
        assert kernel.run("while True: pass", 0).interrupted
    assert not psutil.pid_exists(process)
    assert not folder.exists()

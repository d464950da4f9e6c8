"""A real JupyterLab on loopback, and Chromium to drive it."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from itertools import count

import nbformat
from playwright.sync_api import expect, sync_playwright

ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "chrome"])), None)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
PROJECTOR = {"width": 1024, "height": 768}
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS // 2)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        arguments = [*QUIET, "--disable-quic", *["--no-sandbox"] * ROOT]
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=arguments)
        yield browser
        browser.close()


class Server:
    """Started by `msw lab`, as a student would start it."""

    def __init__(self, folder, base="/", command=(sys.executable, "-m", "msw"), lang="en"):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        self.folder, self.token = folder / "lessons", secrets.token_hex(16)
        self.url = f"http://127.0.0.1:{port}{base}"
        self.numbers = count()
        options = [
            "--no-browser",
            "--ip=127.0.0.1",
            f"--port={port}",
            "--ServerApp.port_retries=0",
            f"--ServerApp.base_url={base}",
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.expose_app_in_browser=True",
            "--LabApp.extension_manager=readonly",
            *["--allow-root"] * ROOT,
        ]
        homes = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
        env = os.environ | {name: str(folder / name) for name in homes}
        settings = folder / "JUPYTER_CONFIG_DIR/lab/user-settings/@jupyterlab/apputils-extension"
        settings.mkdir(parents=True)
        (settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')
        self.log = folder / "server.log"
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*command, "lab", str(self.folder), "--lang", lang, "--", *options],
                env=env | {"JUPYTER_TOKEN": self.token},
                cwd=folder,
                stdout=log,
                stderr=log,
            )

    def api(self, path, method="GET", data=None):
        headers = {"Authorization": f"token {self.token}"}
        request = urllib.request.Request(f"{self.url}api/{path}", data, headers, method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return reply.read()

    def __enter__(self):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                self.api("status")
                return self
            except OSError:
                time.sleep(0.2)
        self.__exit__()
        raise RuntimeError(self.log.read_text())

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(30)


class Notebook:
    """New cells or a lesson, open in its own browser context. Lesson "" is the start page."""

    def __init__(self, browser, server, *, cells=(), lesson=None, script=None, **context):
        self.errors = []
        number = next(server.numbers)
        name = lesson or f"scratch{number}.ipynb"
        if cells:
            kernel = {"name": "python3", "display_name": "Python 3"}
            code = [nbformat.v4.new_code_cell(cell) for cell in cells]
            notebook = nbformat.v4.new_notebook(cells=code, metadata={"kernelspec": kernel})
            nbformat.write(notebook, server.folder / name)
        self.context = browser.new_context(**{"viewport": PROJECTOR} | context)
        if script:
            self.context.add_init_script(script)
        self.page = page = self.context.new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        path = "" if lesson == "" else f"lab/workspaces/w{number}/tree/{name}"
        page.goto(f"{server.url}{path}?token={server.token}")
        page.wait_for_function(f"() => {self.KERNEL}?.status === 'idle'")

    PANEL = "window.jupyterapp?.shell.currentWidget"
    KERNEL = f"{PANEL}?.sessionContext?.session?.kernel"

    def command(self, name, **arguments):
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, arguments])

    def run_all(self):
        self.command("notebook:run-all-cells")
        return self

    def run(self, index):
        self.page.evaluate(f"() => {{ ({self.PANEL}).content.activeCellIndex = {index} }}")
        self.command("notebook:run-cell")

    def python(self, code):
        """Run code in the kernel, outside the notebook, and return what it printed."""
        script = f"""async (code) => {{
            let text = "";
            const future = {self.KERNEL}.requestExecute({{code}});
            future.onIOPub = ({{content}}) => {{ text += content.text ?? content.evalue ?? "" }};
            await future.done;
            return text.trim();
        }}"""
        return self.page.evaluate(script, code)

    def show(self, cell_id):
        """Scroll to a cell of a lesson, and return it."""
        script = f"""async (id) => {{
            const notebook = {self.PANEL}.content;
            const index = notebook.widgets.findIndex((cell) => cell.model.id === id);
            await notebook.scrollToItem(index, "start");
            notebook.widgets[index].node.dataset.cell = id;
        }}"""
        self.page.evaluate(script, cell_id)
        return self.page.locator(f'[data-cell="{cell_id}"]')

    def button(self, name):
        return self.page.locator(".jp-OutputArea").get_by_role("button", name=name, exact=True)

    def cell(self, row, col, board=0):
        place = f'button[data-row="{row}"][data-col="{col}"]'
        return self.page.locator(".msw-board").nth(board).locator(place)

    def close(self):
        self.page.evaluate(f"async () => {{ await {self.PANEL}.sessionContext.shutdown() }}")
        self.context.close()

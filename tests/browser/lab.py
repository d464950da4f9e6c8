"""A real JupyterLab on loopback, and the browsers that drive it."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager

import nbformat
from playwright.sync_api import expect, sync_playwright

AS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
QUIET_FIREFOX = {
    "network.dns.disabled": True,  # with no names, it reaches only our 127.0.0.1
    "network.proxy.type": 0,  # no proxy, which would look the names up for it
    "network.trr.mode": 5,  # no DNS over HTTPS
}
PROJECTOR = {"width": 1024, "height": 768}
PATIENCE_MS = 90_000  # only a failing test waits this long, so a loaded machine can have plenty
expect.set_options(timeout=PATIENCE_MS // 3)


def launch_chromium(playwright):
    arguments = [*QUIET, "--disable-quic"]
    if AS_ROOT:
        arguments.append("--no-sandbox")
    return playwright.chromium.launch(executable_path=CHROMIUM, args=arguments)


def launch_firefox(playwright):
    """This channel speaks WebDriver BiDi to a stock Firefox. The default needs a patched one."""
    return playwright.firefox.launch(
        channel="moz-firefox", executable_path=FIREFOX, firefox_user_prefs=QUIET_FIREFOX
    )


@contextmanager
def chromium():
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        yield browser


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def lab_options(port, base):
    """On loopback only."""
    return [
        "--no-browser",
        "--ip=127.0.0.1",
        f"--port={port}",
        "--ServerApp.port_retries=0",
        f"--ServerApp.base_url={base}",
        *common_options(),
    ]


def common_options():
    """Asking nothing of the internet, and open to scripts in the page."""
    options = [
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.extension_manager=readonly",
    ]
    if AS_ROOT:
        options.append("--allow-root")
    return options


def private_homes(folder):
    """Environment variables that keep Jupyter away from the user's own settings."""
    settings = folder / "JUPYTER_CONFIG_DIR/lab/user-settings/@jupyterlab/apputils-extension"
    settings.mkdir(parents=True, exist_ok=True)
    (settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')
    names = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    return {name: str(folder / name) for name in names}


class Server:
    """Started by `msw lab`, as a student would start it."""

    def __init__(self, folder, base="/", command=(sys.executable, "-m", "msw"), lang="en", port=0):
        self.port = port = port or free_port()
        self.url = f"http://127.0.0.1:{port}{base}"
        self.token = secrets.token_hex(16)
        self.folder = folder / "lessons"
        self.log = folder / "server.log"
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*command, "lab", str(self.folder), "--lang", lang, "--", *lab_options(port, base)],
                env=os.environ | private_homes(folder) | {"JUPYTER_TOKEN": self.token},
                cwd=folder,
                stdout=log,
                stderr=log,
            )

    def api(self, path, method="GET", data=None, under="api"):
        headers = {"Authorization": f"token {self.token}"}
        request = urllib.request.Request(f"{self.url}{under}/{path}", data, headers, method=method)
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


class Tab:
    """JupyterLab in a browser context of its own. Loading it is slow, so notebooks can share it."""

    def __init__(self, browser, server, *, start_page=False):
        self.server = server
        self.errors = []
        self.context = browser.new_context(viewport=PROJECTOR)
        self.page = self.context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("pageerror", lambda error: self.note_error(error.stack or error.message))
        self.page.on("console", self.on_console)
        self.load(start_page=start_page)

    def load(self, *, start_page=False):
        """Open the page that `msw lab` opens, or else an empty workspace."""
        path = "" if start_page else f"lab/workspaces/{secrets.token_hex(4)}"
        self.page.goto(f"{self.server.url}{path}?token={self.server.token}")
        self.page.wait_for_function("window.jupyterapp?.restored.then(() => true)")

    def on_console(self, message):
        """What a script throws while it draws is caught by the widget libraries, and logged."""
        if message.type == "error":
            self.note_error(message.text)

    def note_error(self, text):
        """JupyterLab has errors of its own, which are no concern of these tests."""
        in_our_script = "blob:" in text  # anywidget loads a script from a blob
        in_a_redraw = text.startswith("Error setting state")  # ipywidgets logs this with no stack
        if in_our_script or in_a_redraw:
            self.errors.append(text)

    def new_notebook(self, *sources):
        name = f"scratch-{secrets.token_hex(4)}.ipynb"
        kernel = {"name": "python3", "display_name": "Python 3"}
        cells = [nbformat.v4.new_code_cell(source) for source in sources]
        notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
        nbformat.write(notebook, self.server.folder / name)
        return self.open(name)

    def open(self, name):
        script = "async (path) => { await jupyterapp.commands.execute('docmanager:open', {path}) }"
        self.page.evaluate(script, name)
        return self.notebook(name)

    def notebook(self, name):
        return Notebook.once_ready(self.page, name)

    def close_notebooks(self):
        """End their kernels, and close them without the question about saving."""
        self.page.evaluate("""async () => {
            for (const panel of [...jupyterapp.shell.widgets("main")]) {
                await panel.sessionContext?.shutdown();
                if (panel.sessionContext) panel.dispose();
            }
        }""")

    def close(self):
        self.close_notebooks()
        self.context.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class Notebook:
    """The notebook that is in front in a tab."""

    PANEL = "window.jupyterapp?.shell.currentWidget"
    KERNEL = f"{PANEL}?.sessionContext?.session?.kernel"

    def __init__(self, page):
        self.page = page

    @classmethod
    def once_ready(cls, page, name):
        """The notebook of this name, once it is in front and its kernel is ready.

        JupyterLab can miss a new kernel's first "idle". Any request makes the kernel say it again.
        """
        in_front = f"{cls.PANEL}?.context?.path === name"
        ready = f"{cls.KERNEL}?.status === 'idle'"
        asking = page.evaluate(f"setInterval(() => {cls.KERNEL}?.requestKernelInfo(), 5000)")
        try:
            page.wait_for_function(f"(name) => {in_front} && {ready}", arg=name)
        finally:
            page.evaluate(f"clearInterval({asking})")
        return cls(page)

    def command(self, name, **arguments):
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, arguments])

    def save(self):
        """After the autosave: when two saves overlap, JupyterLab asks which one to keep."""
        self.page.wait_for_function(f"!{self.PANEL}.context.model.dirty")
        self.command("docmanager:save")

    def run_all(self):
        """Run every cell to its end. None may raise."""
        self.command("notebook:run-all-cells")
        raised = self.page.evaluate(f"""() => {self.PANEL}.model.toJSON().cells
            .flatMap((cell) => cell.outputs ?? [])
            .filter((output) => output.output_type === "error")
            .map((output) => output.ename + ": " + output.evalue)""")
        assert raised == [], raised
        return self

    def run(self, index):
        self.select(index)
        self.command("notebook:run-cell")

    def start(self, index):
        """Run a cell, and do not wait for its end."""
        self.select(index)
        self.page.evaluate("() => { jupyterapp.commands.execute('notebook:run-cell') }")

    def select(self, index):
        self.page.evaluate(f"() => {{ ({self.PANEL}).content.activeCellIndex = {index} }}")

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

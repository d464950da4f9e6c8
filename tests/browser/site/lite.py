"""The static site, built with a real Pyodide, served on loopback, and open in a browser."""

import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import ThreadingHTTPServer
from tempfile import TemporaryDirectory

import nbformat
from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION
from platformdirs import user_cache_path

from msw.classroom.site.serving import SiteHandler
from tests.browser.lab import AS_ROOT, CHROMIUM, PATIENCE_MS, PROJECTOR, QUIET, Tab

FIRST_LESSON = "00_play.ipynb"
LAN_NAME = "teachers-laptop.test"


def npm_pyodide():
    """The tarball of Pyodide's bare core. It is downloaded once, and kept in the user's cache."""
    cache = user_cache_path("msw-tests", ensure_exists=True)
    tarball = cache / f"pyodide-{PYODIDE_VERSION}.tgz"
    if not tarball.exists():
        with TemporaryDirectory(dir=cache) as scratch:
            command = [shutil.which("npm"), "pack", "--silent", f"pyodide@{PYODIDE_VERSION}"]
            subprocess.run(command, cwd=scratch, check=True)
            shutil.move(f"{scratch}/{tarball.name}", tarball)
    return tarball


def build(folder, *options, checkout=None):
    """`python -m` takes msw from the folder that it starts in, if that is a checkout."""
    command = [sys.executable, "-m", "msw", "site", folder, *options]
    subprocess.run(command, cwd=checkout, check=True)


def launch_offline_chromium(playwright):
    """It can reach only loopback: by number, or by a name that it does not take for secure."""
    rules = f"MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    arguments = [*QUIET, "--no-proxy-server", f"--host-resolver-rules={rules}"]
    if AS_ROOT:
        arguments.append("--no-sandbox")
    return playwright.chromium.launch(executable_path=CHROMIUM, args=arguments)


class QuietHandler(SiteHandler):
    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    """Serves as `msw serve` does. Yields the URL."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


class SiteTab(Tab):
    """A student's browser, with storage of its own."""

    def __init__(self, browser, url):
        self.url = url
        self.errors = []
        self.requests = []
        self.context = browser.new_context(viewport=PROJECTOR)
        self.context.set_default_timeout(2 * PATIENCE_MS)  # Pyodide is slow to start under load
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.page = None

    def visit(self, url=None):
        """Close the tab, if there is one, and follow the link in a new one. Returns lesson 00."""
        if self.page:
            self.page.close()
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.note_error(error.stack or error.message))
        self.page.on("console", self.on_console)
        self.page.goto(url or self.url)
        self.page.wait_for_url("**/lab/**")
        return self.notebook("00_play.ipynb")

    def new_notebook(self, *sources):
        cells = [nbformat.v4.new_code_cell(source) for source in sources]
        kernel = {"name": "python", "display_name": "Python"}
        notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
        return self.upload(f"scratch-{cells[0].id}.ipynb", notebook)

    def upload(self, name, notebook):
        """Put a notebook into the browser's storage, and open it."""
        script = """async ([name, content]) => {
            const model = {type: "notebook", format: "json", content};
            await jupyterapp.serviceManager.contents.save(name, model);
        }"""
        self.page.evaluate(script, [name, notebook])
        return self.open(name)

    def close(self):
        self.context.close()

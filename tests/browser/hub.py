"""A real JupyterHub on loopback, set up as binder/README.md tells a school to."""

import os
import re
import secrets
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from tests.browser.lab import PATIENCE_MS, PROJECTOR, common_options, free_port

GUIDE = Path(__file__).parents[2] / "binder" / "README.md"
PROGRAMS = str(Path(sys.executable).parent)


def schools_settings():
    """With the line for Hungarian menus."""
    blocks = re.findall(r"```python\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)
    return "".join(blocks)


class Hub:
    """Its users are folders, and no accounts of the system."""

    def __init__(self, folder):
        self.folder = folder
        self.url = f"http://127.0.0.1:{free_port()}"
        self.password = secrets.token_hex(16)
        self.log = folder / "hub.log"

    def home(self, user):
        return self.folder / "homes" / user

    def options(self):
        return [
            f"--JupyterHub.bind_url={self.url}",
            f"--JupyterHub.hub_bind_url=http://127.0.0.1:{free_port()}",
            f"--ConfigurableHTTPProxy.api_url=http://127.0.0.1:{free_port()}",
            "--JupyterHub.authenticator_class=dummy",
            f"--DummyAuthenticator.password={self.password}",
            "--Authenticator.allow_all=True",
            "--JupyterHub.spawner_class=simple",
            f"--SimpleLocalProcessSpawner.home_dir_template={self.home('{username}')}",
            f"--Spawner.http_timeout={PATIENCE_MS // 1000}",
            *[f"--Spawner.args={option}" for option in common_options()],
            *[f"--Spawner.env_keep={name}" for name in ["PATH", "PYTHONPATH"]],
        ]

    def __enter__(self):
        (self.folder / "jupyterhub_config.py").write_text(schools_settings())
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "jupyterhub", *self.options()],
                env=os.environ | {"PATH": PROGRAMS + os.pathsep + os.environ["PATH"]},
                cwd=self.folder,
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while self.process.poll() is None and time.monotonic() < deadline:
            if "JupyterHub is now running" in self.log.read_text():
                return self
            time.sleep(0.2)
        self.__exit__()
        raise RuntimeError("JupyterHub did not start")

    def __exit__(self, *_):
        self.process.terminate()  # it stops the proxy and the users' servers
        self.process.wait(PATIENCE_MS / 1000)
        print(self.log.read_text())  # pytest shows it if the test has failed

    @contextmanager
    def log_in(self, browser, user):
        """The page that this user gets, in a browser context of their own."""
        with browser.new_context(viewport=PROJECTOR) as context:
            page = context.new_page()
            page.set_default_timeout(PATIENCE_MS)
            page.goto(self.url)
            page.get_by_label("Username").fill(user)
            page.get_by_label("Password").fill(self.password)
            page.get_by_role("button", name="Sign in").click()
            yield page

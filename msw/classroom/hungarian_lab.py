"""A Jupyter server extension that shows JupyterLab's menus in Hungarian.

JupyterLab's own Hungarian language pack holds no translations, so the texts are msw's. The
language is chosen as a page is served, and nothing is written into the user's settings.
"""

from pathlib import PurePosixPath
from typing import Any

from jupyter_server.base.handlers import APIHandler, JupyterHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from tornado.web import RedirectHandler, authenticated
from traitlets import Unicode
from traitlets.config import Configurable

from msw.common.language import say, topic

PageConfig = dict[str, Any]

OUR_TRANSLATIONS = "/msw/translations"
LABS_TRANSLATIONS = "/lab/api/translations"
IN_A_MENU = "menu\x04"  # gettext's way to give a text a context
HEADER = {
    "domain": "jupyterlab",
    "language": "hu-HU",
    "plural_forms": "nplurals=2; plural=(n != 1);",
}


def catalog() -> dict[str, object]:
    """The texts, in the form of a language pack."""
    texts: dict[str, object] = {"": HEADER}
    keys = topic("jupyterlab").keys()
    for key in keys:
        english = say(f"jupyterlab.{key}", lang="en")
        forms = [say(f"jupyterlab.{key}", lang="hu")]
        if f"{key}_plural" in keys:
            forms.append(say(f"jupyterlab.{key}_plural", lang="hu"))
        texts[english] = forms
        texts[IN_A_MENU + english] = forms
    return texts


class CatalogHandler(APIHandler):
    @authenticated
    def get(self) -> None:
        self.finish({"data": {"jupyterlab": catalog()}, "message": ""})


class HungarianLab(Configurable):
    folder = Unicode(help="Only links into this folder open in Hungarian.").tag(config=True)

    def attach_to(self, server: ServerApp) -> None:
        ours = url_path_join(server.base_url, OUR_TRANSLATIONS)
        labs = url_path_join(server.base_url, LABS_TRANSLATIONS)
        routes = [
            (f"{ours}/default", CatalogHandler),
            (f"{ours}(.*)", RedirectHandler, {"url": labs + "{0}", "permanent": False}),
        ]
        server.web_app.add_handlers(".*", routes)  # type: ignore[no-untyped-call]
        self._earlier_hook = server.web_app.settings.get("page_config_hook")  # a hub has one
        server.web_app.settings["page_config_hook"] = self._configure_page

    def _configure_page(self, request: JupyterHandler, page: PageConfig) -> PageConfig:
        if self._earlier_hook:
            page = self._earlier_hook(request, page)
        _, _, opened = request.request.path.partition("/tree/")
        if not PurePosixPath(opened.lstrip("/")).is_relative_to(self.folder):
            return page
        # A copy, since all pages share the original.
        return page | {"serverLocale": "hu_HU", "translationsApiUrl": OUR_TRANSLATIONS}


def _load_jupyter_server_extension(server: ServerApp) -> None:
    HungarianLab(parent=server).attach_to(server)

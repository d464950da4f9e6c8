"""What msw adds to JupyterLite's pages: the way to lesson 00, page.js and the Hungarian menus."""

import shutil
from pathlib import Path

from msw.classroom.hungarian_lab import catalog
from msw.classroom.lab import FIRST_LESSON
from msw.classroom.site.lite import write_json
from msw.classroom.site.settings import HUNGARIAN

HERE = Path(__file__).parent
SCRIPT = "page.js"
# JupyterLite reads the element jupyter-config-data from this page too.
FRONT_PAGE = f"""<!DOCTYPE html>
<meta charset="utf-8">
<title>msw</title>
<meta http-equiv="refresh" content="0; url=lab/index.html?path={FIRST_LESSON}">
<script id="jupyter-config-data" type="application/json" data-jupyter-lite-root=".">{{}}</script>
"""
LANGUAGE_NAMES = {
    "en": {"displayName": "English", "nativeName": "English"},
    HUNGARIAN: {"displayName": "Hungarian", "nativeName": "Magyar"},
}
TRANSLATED = ["jupyterlab", "jupyterlite"]  # JupyterLite has commands of its own, such as Download


def add_pages(site: Path, lang: str) -> None:
    (site / "index.html").write_text(FRONT_PAGE, encoding="utf-8")
    (site / ".nojekyll").touch()  # or GitHub Pages would leave out names that start with _
    _add_script(site / "lab")
    if lang == "hu":
        _add_hungarian_menus(site / "api" / "translations")


def _add_script(lab: Path) -> None:
    shutil.copyfile(HERE / SCRIPT, lab / SCRIPT)
    page = lab / "index.html"
    html = page.read_text(encoding="utf-8")
    html = html.replace("</title>", f'</title><script src="{SCRIPT}"></script>', 1)
    page.write_text(html, encoding="utf-8")


def _add_hungarian_menus(folder: Path) -> None:
    write_json(folder / "all.json", {"data": LANGUAGE_NAMES, "message": ""})
    catalogs = {program: catalog() for program in TRANSLATED}
    write_json(folder / f"{HUNGARIAN}.json", {"data": catalogs, "message": ""})

import mimetypes
import urllib.request

from msw.cli import main
from tests.browser.site.lite import serving
from tests.wording import says


def test_javascript_has_its_type_whatever_the_system_calls_it(tmp_path, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    (tmp_path / "a.js").touch()
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with serving(tmp_path) as url, opener.open(f"{url}a.js") as reply:
        assert reply.headers.get_content_type() == "text/javascript"


def test_only_a_site_is_served(tmp_path, capsys):
    assert main(["serve", str(tmp_path), "--bind=127.0.0.1"]) == 1
    assert says(capsys.readouterr().err, "site.no_site")

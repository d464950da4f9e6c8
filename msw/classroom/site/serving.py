"""`msw serve`: Python's own web server, with the types that a browser insists on.

That server asks the system for them, and Windows may call JavaScript plain text.
"""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from msw.common.language import say

_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


class SiteHandler(SimpleHTTPRequestHandler):
    extensions_map = SimpleHTTPRequestHandler.extensions_map | _TYPES


def serve(folder: Path, address: str, port: int) -> None:
    if not (folder / "jupyter-lite.json").is_file():  # any other folder may hold private files
        raise ValueError(say("site.no_site", folder=folder))
    with ThreadingHTTPServer((address, port), partial(SiteHandler, directory=folder)) as server:
        print(say("site.serving", port=server.server_port), flush=True)
        server.serve_forever()

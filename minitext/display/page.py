"""A page on this computer where suggestions follow the typing."""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

from minitext.display.keyboard import suggestions
from minitext.ngrams.model import NgramModel

_PAGE = Path(__file__).with_suffix(".html")
_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; "
    "connect-src 'self'; img-src data:; frame-ancestors 'none'"
)
_MAX_TEXT = 500  # only the last few words matter


class PredictionServer(ThreadingHTTPServer):
    """Listens on loopback only. Port 0 takes any free one. Start it with `serve_forever`."""

    def __init__(self, model: NgramModel, port: int = 0) -> None:
        self.model = model
        suggestions(model, "a b")  # the first answer takes longest, so get it over with
        super().__init__(("127.0.0.1", port), _Handler)

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exc_info()[1], ConnectionError):  # a closed tab is no error
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: PredictionServer
    timeout = 30

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        # Another site could point its own name at this computer, and read the corpus word by word.
        if self.headers.get("Host", "").partition(":")[0] not in ("127.0.0.1", "localhost"):
            self.send_error(403)
        elif address.path == "/":
            self._send(_PAGE.read_bytes(), "text/html")
        elif address.path == "/suggest":
            text = parse_qs(address.query).get("text", [""])[0][-_MAX_TEXT:]
            answer = suggestions(self.server.model, text)
            self._send(json.dumps(answer).encode(), "application/json")
        else:
            self.send_error(404)

    def _send(self, body: bytes, kind: str) -> None:
        self.send_response(200)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Content-Security-Policy", _POLICY)
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """What someone types is not for the terminal."""

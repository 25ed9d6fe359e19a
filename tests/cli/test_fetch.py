"""Downloads, from a mirror on this computer."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from minitext.cli import main
from minitext.text import download


class Mirror(BaseHTTPRequestHandler):
    """Book 404 is missing, book 7 breaks off, and book 8 is a web page."""

    def do_GET(self):
        self.server.asked.append(self.path)
        number, body = self.path.split("/")[3], self.path.encode()
        self.send_response(404 if number == "404" else 200)
        self.send_header("Content-Type", "text/html" if number == "8" else "text/plain")
        self.send_header("Content-Length", str(len(body) + 10 * (number == "7")))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Mirror) as server:
        server.asked, server.pauses = [], []
        server.fetch = lambda *words: main(
            ["fetch", *words, "--mirror", f"http://127.0.0.1:{server.server_port}/"]
        )
        monkeypatch.setattr(download.time, "sleep", server.pauses.append)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_books_come_once_with_a_pause_between(mirror, tmp_path, capsys):
    assert mirror.fetch("46", "730") == mirror.fetch("730", "46", "98") == 0
    assert mirror.asked == [f"/cache/epub/{n}/pg{n}.txt" for n in (46, 730, 98)]
    assert mirror.pauses == [0, 2, 0]
    assert (tmp_path / "books" / "pg46.txt").read_text() == mirror.asked[0]
    assert "[1/3]" in capsys.readouterr().err


def test_a_failure_leaves_no_file_and_the_rest_go_on(mirror, tmp_path, capsys):
    assert mirror.fetch("404", "7", "8", "46") == 2
    assert [path.name for path in (tmp_path / "books").iterdir()] == ["pg46.txt"]
    shown = capsys.readouterr().err
    assert all(cause in shown for cause in ("404 Not Found", "broke off", "not a book"))


def test_an_unknown_set_asks_for_nothing(mirror):
    assert mirror.fetch("46", "../x") == 2 and mirror.asked == []


def test_the_authors_set_is_the_62_books(mirror, tmp_path, corpora):
    def layout(folder):
        return {path.relative_to(folder) for path in folder.rglob("*.txt")}

    assert mirror.fetch("authors") == 0
    assert layout(tmp_path / "authors") == layout(corpora / "books")

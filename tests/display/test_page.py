"""The prediction page, served by the real command and driven in headless Chromium."""

import http.client
import json
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

import minitext as mt

pytestmark = pytest.mark.slow

CORPUS = """\
I went home. She was very happy. I saw New York. The man said lol to Mr. Knightley at McDonald's.
I follow you, and I don't. She said you motherfuckers, you mothers.
I went to New York with Mr. Knightley.
"""


@contextmanager
def serving(path):
    command = [sys.executable, "-m", "minitext", "predict", path, "--serve", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().split()[1]
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    path = tmp_path_factory.mktemp("corpus") / "a.txt"
    path.write_text(CORPUS, encoding="utf-8")
    with serving(path) as address:
        yield address


def get(url, path, **headers):
    connection = http.client.HTTPConnection(urlsplit(url).netloc)
    try:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()
    finally:
        connection.close()


def test_it_answers_only_to_this_computers_own_name(url):
    assert url.startswith("http://127.0.0.1:")
    assert get(url, "/suggest?text=of", Host="example.org")[0] == 403
    assert get(url, "/../page.py")[0] == 404


@pytest.mark.parametrize(
    "query, unfinished", [("the+Hom", "Hom"), ("of+", ""), ("%FF%00", ""), ("", "")]
)
def test_suggestions_say_what_they_would_replace(url, query, unfinished):
    answer = json.loads(get(url, f"/suggest?text={query}")[1])
    assert answer["unfinished"] == unfinished and answer["predictions"]


TAB, CONTROL, ALT, ESCAPE = "\ue004", "\ue009", "\ue00a", "\ue00c"


class Page:
    def __init__(self, browser, url):
        self.browser, self.run = browser, browser.execute_script
        browser.get(url)
        self.box = browser.find_element("id", "text")

    def put(self, text):
        """‸ is the caret. Waits for the suggestions."""
        caret = len(text.partition("‸")[0].encode("utf-16-le")) // 2
        script = (
            "box.value = arguments[0]; box.focus(); box.setSelectionRange(...arguments[1]); ask()"
        )
        self.run(script, text.replace("‸", ""), [caret, caret])
        self.until(lambda: self.run("return shown.text === before()"))

    def press(self, *keys):
        self.browser.switch_to.active_element.send_keys(*keys)

    def until(self, holds):
        deadline = time.monotonic() + 30
        while not holds():
            assert time.monotonic() < deadline
            time.sleep(0.02)

    def texts(self, selector=".word"):
        script = "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)"
        return self.run(script, selector)

    @property
    def value(self):
        return self.box.get_property("value")


@pytest.fixture
def page(browser, url):
    found = Page(browser, url)
    found.put("")
    return found


@pytest.mark.parametrize(
    ("text", "accepted"),
    [
        ("", "I "),
        ("I went home. ", "I went home. I "),
        ("fol‸low", "follow "),
        ("fol‸ today", "follow today"),
        ("fol‸, mate", "follow, mate"),
        ("very 🙂", "very 🙂 happy "),
        ("“very”", "“very” happy "),
        ('"very"', '"very" happy '),
        ('very "', 'very "happy '),
        ("very »", "very »happy "),
        ("»very«", "»very« happy "),
        ("„very“", "„very“ happy "),
        ("„fol‸“", "„follow“"),
        ("I don", "I don't "),
        ("very%", "very% happy "),
        ("home…", "home… I "),
        ("McDon", "McDonald's "),
        ("FOL", "FOLLOW "),
        ("I don’", "I don’t "),
        ("New ", "New York "),
        ("Mr. ", "Mr. Knightley "),
        ("you mother", "you mothers "),
    ],
)
def test_spaces_and_capitals(page, text, accepted):
    page.put(text)
    first = page.texts()[0]
    page.press(TAB)
    assert page.value == accepted and first in accepted
    assert "fuck" not in "".join(page.texts())


def test_accepting_can_be_undone_and_so_can_the_typing_before(page):
    page.press("She was very ", TAB)
    assert page.value == "She was very happy "
    page.press(CONTROL, "z")
    assert page.value == "She was very "
    page.press(CONTROL, "z" * 20)
    assert page.value == ""


def test_a_selection_is_never_replaced(page):
    page.put("She was very ")
    page.press(CONTROL, "a")
    page.press(TAB)
    assert page.value == "She was very happy "


@pytest.mark.parametrize(
    ("typed", "result"),
    [(".", "lol."), (", x", "lol, x"), (" x", "lol x"), ("'s", "lol's"), ('"x', 'lol "x')],
)
def test_punctuation_takes_the_place_of_the_space(page, typed, result):
    page.press("lo", TAB, typed)
    assert page.value == result


@pytest.mark.parametrize("quotes", ['""', "“”", "„“", "»«"])
def test_a_closing_quote_does_too(page, quotes):
    page.press(quotes[0], "lo", TAB, quotes[1])
    assert page.value == "lol".join(quotes)


@pytest.mark.parametrize(("key", "result"), [("s", "very s"), (TAB, "very happy"), ("!", "very!")])
def test_before_punctuation_a_space_comes_with_the_next_word(page, key, result):
    page.put("She was ve‸, you see")
    page.press(TAB, key)
    assert page.value == f"She was {result}, you see"


def test_a_slow_answer_changes_no_word_and_drops_no_tab(page):
    page.put("She was very ")
    assert page.texts(".context")[:2] == ["from “she was very”", "from no context"]
    second = page.texts()[1]
    page.browser.set_network_conditions(latency=400, throughput=10**6)
    try:
        page.run("box.setSelectionRange(0, 4); list.children[1].click()")
        assert page.value == f"She {second} was very "
        page.put("")
        page.press("She was ", TAB, TAB, "now")
        assert page.value == "She was very happy now"
    finally:
        page.browser.delete_network_conditions()


def test_the_page_outlives_a_restart_and_a_reload(browser):
    with serving(mt.SAMPLE / "poems") as first:
        page = Page(browser, first)
        page.put("the ")
    page.press("s")
    page.until(lambda: "stopped" in page.texts("#status")[0])
    with serving(mt.SAMPLE / "poems") as second:
        page.until(lambda: page.run("return list.children.length"))
        assert first == second and Page(browser, second).value == "the s"


def test_the_box_scrolls(page):
    page.put("word " * 40)
    page.press(ALT, "1" * 40)
    assert len(page.value.split()) == 80
    page.until(lambda: page.run("return box.scrollTop > 0"))


@pytest.mark.parametrize("key", [TAB, ESCAPE])
def test_focus_is_not_trapped(page, key):
    page.put("zzz")
    page.press(key)
    assert page.run("return document.activeElement !== box") and page.value == "zzz"


def test_a_narrow_screen(page):
    phone = {"width": 320, "height": 640, "deviceScaleFactor": 1, "mobile": False}
    page.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
    width, bar = page.run(
        "return [document.documentElement.scrollWidth, list.querySelector('.bar').offsetWidth]"
    )
    page.browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
    assert width <= 320 and bar > 40


def test_text_stays_text_and_nothing_is_loaded_from_elsewhere(page, url):
    markup = "<img src=x onerror=document.title=1><script>document.title=1</script> ho"
    page.press(markup, TAB)
    assert page.value == f"{markup}me " and page.run("return document.images.length") == 0
    loaded = page.run("return performance.getEntriesByType('resource').map(r => r.name)")
    assert loaded and all(address.startswith(url) for address in loaded)

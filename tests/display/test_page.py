"""The prediction page, served by the real command and driven in headless Chromium."""

import http.client
import json
import os
import shutil
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

import minitext as mt


@pytest.fixture(scope="module")
def url():
    command = [
        sys.executable,
        "-m",
        "minitext",
        "predict",
        mt.SAMPLE / "prose",
        "--serve",
        "--no-browser",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield server.stdout.readline().split()[1]
        server.terminate()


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
    "query, unfinished", [("the+Hiv", "Hiv"), ("of+", ""), ("%FF%00", ""), ("", "")]
)
def test_suggestions_say_what_they_would_replace(url, query, unfinished):
    answer = json.loads(get(url, f"/suggest?text={query}")[1])
    assert answer["unfinished"] == unfinished and answer["predictions"]


def test_typing_clicking_and_keys_in_a_browser(url):
    webdriver = pytest.importorskip("selenium.webdriver")
    from selenium.webdriver.common.keys import Keys
    from selenium.webdriver.support.wait import WebDriverWait

    if not (shutil.which("chromium") and shutil.which("chromedriver")):
        pytest.skip("needs chromium and chromedriver on the PATH")
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    flags = (
        "headless disable-gpu no-first-run disable-background-networking disable-component-update"
    )
    for flag in flags.split() + ["no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(
        options, webdriver.ChromeService(shutil.which("chromedriver"))
    ) as browser:
        browser.get(url)
        box, until = browser.find_element("id", "text"), WebDriverWait(browser, 30, 0.05).until
        read = browser.execute_script

        def words():
            return read("return [...document.querySelectorAll('.word')].map(w => w.textContent)")

        box.send_keys("I did ")
        model = mt.NgramModel(mt.read_corpus(mt.SAMPLE / "prose"))
        until(lambda _: words() == [word for word, _ in model.predict("I did")])
        assert (
            f"{model.predict('I did')[0][1]:.1%}" in browser.find_element("id", "suggestions").text
        )
        browser.find_element("css selector", "button").click()
        until(lambda _: box.get_property("value") == "I did not ")
        box.send_keys("see the Hiv", Keys.TAB)
        until(lambda _: box.get_property("value") == "I did not see the Hive ")
        box.send_keys(Keys.ALT, "2")
        second = model.predict("I did not see the hive")[1][0]
        until(lambda _: box.get_property("value").lower() == f"i did not see the hive {second} ")

        markup = (
            "<img src=x onerror=\"document.title='ran'\"><script>document.title='ran'</script> ho"
        )
        box.clear()
        box.send_keys(markup, Keys.TAB)
        until(lambda _: box.get_property("value").endswith(" "))
        assert box.get_property("value").startswith(markup)
        assert browser.title != "ran" and read("return document.images.length") == 0
        loaded = read("return performance.getEntriesByType('resource').map(r => r.name)")
        assert loaded and all(address.startswith(url) for address in loaded)

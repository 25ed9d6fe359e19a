"""The class page, with 200 students, in a real browser."""

import pytest
from course_helpers import STUB, with_body, written
from disguises import DISGUISES, HONEST

from minitext.cli import main

pytestmark = pytest.mark.slow

ATTACK = "</pre><img src=x onerror=document.title=1><script>document.title=1</script>"
LONG = "W" * 120


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    right = with_body("dot_product", "return sum(x * y for x, y in zip(a, b))", STUB)
    files = {f"in/m{n:03}.py": right for n in range(192)}
    files |= {
        "in/Álvarez.py": with_body("dot_product", "return sum(a) * sum(b)", STUB),
        "in/Abe.py": HONEST["beginner"],
        "in/Baker.py": DISGUISES["renamed"](HONEST["beginner"]),
        "in/held.py": right,
        "in/unreadable.ipynb": "{",
        "in/late_LATE_101_9001_a.py": right,
        f"in/{LONG}.py": right,
        "in/<img src=x onerror=document.title=1>.py": with_body(
            "dot_product", f"print({ATTACK!r})\nraise ValueError({ATTACK!r})", STUB
        )
        + f'"""\n## Answer why\n{ATTACK}\n"""',
    }
    names = [name[3:].rpartition(".")[0].partition("_")[0] for name in files]
    marks = [f"{name},why,0,{ATTACK}" for name in names if name != "held"]
    files["out/marks.csv"] = "\n".join(["student,item,points,comment", *marks])
    files["c.ini"] = "[points]\ndot_product = 3\n[written]\nwhy = 1 Why?"
    written(folder, files)
    words = [
        "grade",
        "clustering",
        folder / "in",
        "--out",
        folder / "out",
        "--config",
        folder / "c.ini",
    ]
    assert main([*map(str, words), "--title", ATTACK]) == 0
    return (folder / "out/class.html").as_uri()


@pytest.fixture
def page(browser, address):
    browser.get(address)
    return browser


def texts(page, selector):
    script = "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)"
    return page.execute_script(script, selector)


def test_text_stays_text(page):
    assert page.title == ATTACK
    assert page.execute_script("return [document.images.length, document.scripts.length]") == [0, 1]
    assert ATTACK in texts(page, "#written pre")


def test_what_needs_attention_comes_in_order_and_lateness_is_apart(page):
    assert texts(page, "#attention a") == [
        "unreadable",
        "held",
        "Álvarez",
        "<img src=x onerror=document.title=1>",
    ]
    assert texts(page, "#attention + p a") == ["late"]


def test_searching_and_sorting(page):
    def shown():
        return texts(page, ".student:not([hidden]) > summary")

    assert len(shown()) == 200 and shown()[:3] == ["Abe: 3", "Álvarez: 0", "Baker: 3"]
    page.find_element("id", "sort").send_keys("score")
    assert shown()[:3] == ["held: no total", "unreadable: no total", "Álvarez: 0"]
    page.find_element("id", "search").send_keys("alvarez")
    assert shown() == ["Álvarez: 0"]


def test_a_mistake_leads_to_the_code_beside_its_feedback(page):
    page.find_element("css selector", "#mistakes summary").click()
    page.find_element("css selector", "#mistakes a").click()
    feedback, code = page.find_elements("css selector", ".student[open] pre")
    assert "expected" in feedback.text and "sum(a) * sum(b)" in code.text
    assert feedback.location["y"] == code.location["y"] or page.get_window_size()["width"] < 950
    assert texts(page, "#similar h3") == ["Abe", "Baker"]


def test_a_phone_dark_mode_and_paper(page):
    phone = {"width": 320, "height": 640, "deviceScaleFactor": 1, "mobile": False}
    dark = {"features": [{"name": "prefers-color-scheme", "value": "dark"}], "media": "print"}
    page.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
    page.execute_script("dispatchEvent(new Event('beforeprint'))")
    assert texts(page, "details:not([open])") == []
    assert page.execute_script("return document.documentElement.scrollWidth") <= 320
    page.execute_cdp_cmd("Emulation.setEmulatedMedia", dark | {"media": ""})
    assert (
        page.execute_script("return getComputedStyle(document.body).color") == "rgb(255, 255, 255)"
    )
    page.execute_cdp_cmd("Emulation.setEmulatedMedia", dark)
    assert all(
        page.find_element("css selector", s).is_displayed()
        for s in ("tr:nth-child(3) .bar", ".feedback")
    )
    page.execute_cdp_cmd("Emulation.setEmulatedMedia", {})
    page.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})

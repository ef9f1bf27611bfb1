"""A term in real Chromium, against `treegrade serve` and the real judge."""

import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from autograder.reports.publish import publish
from tests import made_up, sample
from tests.made_up import NAME, read_grades, write_class
from tests.web.serving import TREEGRADE, served

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
TWO_CLASSES = "def gini(p):\n    return 2 * p[0] * (1 - p[0])"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser
        browser.close()


def open_class(browser, link, marker):
    page = browser.new_page()
    page.goto(link)
    page.get_by_label("Your name").fill(marker)
    press(page, "Enter")
    page.get_by_role("link", name="Warm-up").click()
    return page


def press(page, *keys):
    """The last key leads to another page."""
    for key in keys[:-1]:
        page.keyboard.press(key)
    with page.expect_navigation():
        page.keyboard.press(keys[-1])


def tab_to(page, text):
    for _ in range(40):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.innerText") == text:
            return
    raise AssertionError(f"Tab does not reach {text}")


def test_mark_override_and_regrade(browser, tmp_path):
    course, out = shutil.copytree(sample.COURSE.root, tmp_path / "course"), tmp_path / "grading"
    notebooks = {
        "ada": sample.solved(why_weight="Both ideas."),
        "bo": sample.solved(why_weight="Half of it.", gini=TWO_CLASSES),
        "cy": sample.solved(why_weight="Half  of it."),
        "di": sample.blank(),
    }
    grade = [*TREEGRADE, "grade", NAME, "--out", out, "--course", course, "--jobs=1"]
    subprocess.run([*grade, write_class(tmp_path / "class", notebooks)], check=True)
    with served(out) as link:
        page = open_class(browser, link, "Grace")
        tab_to(page, "Mark 4")
        press(page, "Enter")
        commented = False
        for done in range(3):
            expect(page.get_by_role("progressbar")).to_have_attribute("max", "4")
            answer = page.locator("#answer").inner_text()
            keys = ["1", "2"] if "Both" in answer else ["1"] if "Half" in answer else ["0"]
            assert ("2 students" in answer) == ("Half" in answer), done
            if "Both" not in answer:
                keys += ["q"] if commented else ["c", *"See 2.1", "Escape"]
                commented = True
            press(page, *keys, "Enter")
        expect(page.get_by_text("4 of 4 marked")).to_be_visible()
        page.get_by_label("Points for item 1").fill("1.5")
        press(page, "Enter")

        page.get_by_role("link", name="Back to the class").click()
        page.get_by_role("link", name="di", exact=True).click()
        tab_to(page, "Override or comment on 2")
        press(page, "Enter", "Tab", *"0.5", "Tab", *"A slip", "Enter")
        expect(page.locator("#history")).to_contain_text("Grace")

        tests = course / "solutions" / NAME / "tests" / "gini.py"
        tests.write_text(tests.read_text().replace("(1, 2, 3, 7)", "(2,)"))
        report = subprocess.run(grade, check=True, capture_output=True, text=True).stdout
        assert "bo: 5.5 → 7.5 (gini 0 → 2)" in report and "cy:" not in report

        page.get_by_text("Override or comment on the total").click()
        page.locator("#total textarea").fill("Come and see me.")
        page.locator("#total").get_by_role("button", name="Save").click()
        expect(page.locator("#history")).to_contain_text("Come and see me.")

    assert {s: (row["status"], row["score"]) for s, row in read_grades(out).items()} == {
        "ada": ("graded", "8"),
        "bo": ("graded", "7.5"),
        "cy": ("graded", "7.5"),
        "di": ("graded", "0.5"),
    }
    for student, score, words in (("bo", "7.5", "See 2.1"), ("di", "0.5", "Come and see me.")):
        page.goto((out / NAME / "feedback" / f"{student}.html").as_uri())
        expect(page.locator("#score")).to_have_text(f"{score} / 8")
        expect(page.get_by_text("See 2.1")).to_be_visible()
        expect(page.get_by_text(words)).to_be_visible()


def test_the_second_marker_is_shown_the_first_ones_mark(browser, tmp_path):
    with made_up.gradebook(tmp_path) as book, served(tmp_path) as link:
        made_up.hand_in(book, "ada")
        pages = [open_class(browser, link, marker) for marker in ("Grace", "Alan")]
        for page in pages:
            with page.expect_navigation():
                page.get_by_role("link", name="Mark 4").click()
        press(pages[0], "1", "2", "Enter")
        press(pages[1], "1", "Enter")
        expect(pages[1].get_by_role("alert")).to_contain_text("Grace marked this answer")
        assert book.grade(NAME, "ada").score == 8
        press(pages[1], "Enter")
        assert book.grade(NAME, "ada").score == 7


def test_a_hostile_notebook_runs_no_script_even_without_the_security_policy(browser, tmp_path):
    run = "window.ran=1"
    html = f'"></pre></title><script>{run}</script><img src=x onerror={run}>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" onload="top.ran=1"><script>{run}</script></svg>'
    text = f"{html}\n\n{svg}\n\n[click](javascript:{run}) ![x](/beacon)"
    notebook = json.loads(sample.solved(why_weight=text, gini=f"# {html}"))
    shown = [{"text/html": html}, {"image/svg+xml": svg}, {"image/png": html}, {"text/plain": html}]
    outputs = [{"output_type": "display_data", "data": data} for data in shown]
    notebook["cells"].append({"cell_type": "code", "source": html, "outputs": outputs})
    with made_up.gradebook(tmp_path) as book, served(tmp_path) as link:
        work = made_up.submission(html, json.dumps(notebook).encode(), name=html)
        attempt = book.attempts.add(NAME, work)
        book.attempts.record(attempt, made_up.verdict(0, written=text, notes=(html,)), "tests-1")
        publish(book, NAME)
        page, requests = browser.new_page(bypass_csp=True), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(link)
        table = f"{page.url}assignments/{NAME}/"
        page.goto(table)
        student = page.locator("tbody a").evaluate("link => link.href")
        feedback = (tmp_path / NAME / "feedback" / book.grade(NAME, html).page).as_uri()
        question = f"{table}questions/why_weight"
        for address in (table, question, f"{question}/next?names=1", feedback, student):
            page.goto(address)
            assert "<script>" in page.inner_text("body")
            assert page.evaluate("window.ran") is None
            assert page.locator("[href^=javascript]").count() == 0
        assert page.locator("img[src^='data:image/svg']").count() == 1
        assert not any(url.endswith(("/x", "/beacon")) for url in requests)

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from autograder.demo.planted_copy import OWN_HELPER, disguised
from autograder.reports.insight import page
from autograder.reports.insight.report import write_report
from tests import made_up, sample
from tests.made_up import NAME, hand_in, mark, verdict
from tests.web.serving import served

HOSTILE = "<img src=x onerror=alert(1)>"


def text(book):
    return write_report(book, NAME).read_text(encoding="utf-8")


def test_an_empty_class_and_a_class_of_one_say_what_cannot_be_told(book):
    assert "No one has a score yet" in text(book)
    hand_in(book, "ada")
    assert "too little work to tell" in text(book) and "too few students" in text(book)


def test_the_report_is_rebuilt_only_when_something_changed(book, monkeypatch):
    built, build = [], page.report_page
    monkeypatch.setattr(page, "report_page", lambda *args: built.append(1) or build(*args))
    hand_in(book, "ada")
    hand_in(book, "bo")
    first = text(book)
    assert text(book) == first and len(built) == 1
    write_report(book, NAME).write_text(first[:500], encoding="utf-8")
    assert text(book) == first
    mark(book, "ada", items=[0])
    assert book.marking.rubric(NAME, "why_weight")[1].text in text(book)
    book.adjust(NAME, "ada", who="tutor", score=1, reason="Agreed")
    assert "12 to 88%" in text(book)


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_the_marking_pages_show_a_fresh_report_and_compare_code(book):
    for student, code in (("ada", OWN_HELPER), (HOSTILE, f"{disguised(OWN_HELPER)} # {HOSTILE}")):
        submission = made_up.submission(student, sample.solved(gini=code), name=HOSTILE)
        book.attempts.record(book.attempts.add(NAME, submission), verdict(gini=0), "tests-1")
    with served(book.folder) as link, sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        tab.goto(link)
        tab.get_by_role("link", name="Warm-up").click()
        tab.get_by_role("link", name="Class report").click()
        expect(tab.locator("#reteach tr").first).to_contain_text("2 of 2")
        expect(tab.locator("#scores")).to_contain_text("Autograded part, 2 students")
        tab.go_back()
        mark(book, "ada")
        tab.get_by_role("button", name="Compare code").press("Enter")
        expect(tab.locator("#similar summary")).to_contain_text(HOSTILE, timeout=30_000)
        expect(tab.locator("#scores")).to_contain_text("Final scores, 2 students")
        left, right = (side.bounding_box() for side in tab.locator(".sides pre").all())
        assert left["y"] == pytest.approx(right["y"], abs=30) and left["x"] < right["x"]
        assert tab.locator("img, script, link").count() == 0
        book.adjust(NAME, "ada", who="tutor", score=0, reason="Agreed")
    assert "0 to 75%" in (book.folder / NAME / "report.html").read_text(encoding="utf-8")

"""A term in real Chromium: the tool behind HTTPS, inside the frame of an LMS on another site."""

import asyncio
import shutil
import socket
import ssl
import subprocess
import threading
import zipfile
from contextlib import contextmanager, suppress

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect, sync_playwright

from autograder.cli.main import main
from tests import sample
from tests.lti.driving import Server, eventually
from tests.lti.lms import TEACHER, Lms

pytestmark = pytest.mark.skipif(
    not (shutil.which("chromium") and shutil.which("openssl")), reason="needs Chromium and OpenSSL"
)
PATIENCE = 90_000


@contextmanager
def https_in_front_of(port, listener, folder):
    pem = folder / "localhost.pem"
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost".split()
    subprocess.run([*command, "-keyout", pem, "-out", pem], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)

    async def pipe(reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()

    async def relay(reader, writer):
        back_reader, back_writer = await asyncio.open_connection("127.0.0.1", port)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(pipe(reader, back_writer), pipe(back_reader, writer))

    async def proxy():
        await asyncio.start_server(relay, sock=listener, ssl=context)
        await asyncio.to_thread(done.wait)

    done = threading.Event()
    threading.Thread(target=asyncio.run, args=(proxy(),), daemon=True).start()
    try:
        yield
    finally:
        done.set()


@pytest.fixture(scope="module")
def site(tmp_path_factory, course_root):
    out, listener = tmp_path_factory.mktemp("https"), socket.create_server(("127.0.0.1", 0))
    url = f"https://localhost:{listener.getsockname()[1]}"
    with (
        Server(out, course_root, "--url", url) as server,
        https_in_front_of(server.port, listener, out),
    ):
        yield server, url


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--test-third-party-cookie-phaseout"]
        )
        yield browser
        browser.close()


def new_page(browser):
    page = browser.new_context(ignore_https_errors=True).new_page()
    page.set_default_timeout(PATIENCE)
    return page


def see(frame, text):
    expect(frame.get_by_text(text).first).to_be_visible(timeout=PATIENCE)


def test_from_registration_to_the_score_in_the_lms(browser, site, tmp_path):
    def visit(page, url):
        page.goto(lms.framed(url))
        return page.frame_locator("iframe")

    server, url = site
    teacher, student = new_page(browser), new_page(browser)
    with Lms() as lms:
        lms.install(url, server.url)
        lms.enrol("c1", "ada", "ben", "cy")
        made = CliRunner().invoke(main, ["lti", "link", url, "--out", str(server.out)])
        given = f"openid_configuration={lms.url}/openid&registration_token=registration-token"
        visit(teacher, f"{made.output.split()[-1]}?{given}")
        expect(teacher).to_have_title("org.imsglobal.lti.close")

        staff = visit(teacher, lms.login_url(TEACHER, "c1"))
        staff.get_by_label("Choose warm-up").click()
        see(staff, "The assignment was added")
        (item,) = lms.items
        assert (item["url"], item["lineItem"]["scoreMaximum"]) == (f"{url}/lti/launch", 8)

        work = visit(student, lms.login_url("ada", "c1", item["custom"]))
        with student.expect_download() as download:
            work.get_by_role("link", name="Download").click()
        archive = zipfile.ZipFile(download.value.path())
        assert archive.read("warm-up/warm-up.ipynb") == sample.blank()
        (tmp_path / "warm-up.ipynb").write_bytes(sample.solved(prices="prices = oops"))
        work.get_by_label("Your notebook").set_input_files(tmp_path / "warm-up.ipynb")
        work.get_by_role("button", name="Hand in").click()
        see(work, "Attempt 1 was received")
        see(work, "Cells that failed")

        staff = visit(teacher, lms.login_url(TEACHER, "c1", item["custom"]))
        see(staff, "Cy Example")
        staff.get_by_role("link", name="Mark 4").click()
        for rubric_item in (0, 1):
            staff.get_by_role("checkbox").nth(rubric_item).check()
        staff.get_by_role("button", name="Save").first.click()
        see(staff, "1 of 1 marked")
        staff.get_by_role("link", name="Release and LMS status").click()
        assert not lms.posted
        staff.get_by_role("button", name="Release grades").click()
        assert eventually(lambda: lms.score("c1", "ada")) == 6

        work.get_by_role("link", name="Warm-up", exact=True).click()
        see(work, "6 of 8")
        work.get_by_role("link", name="Read your feedback").click()
        see(work, "checks passed")


def test_a_frame_with_no_cookies_offers_a_new_window(browser, site):
    server, url = site
    page = new_page(browser)
    with Lms("no-cookies") as lms:
        server.trust(lms)
        lms.install(url, server.url)
        # Chromium does keep our cookies, so arrive as a browser does that has dropped the probe.
        page.goto(
            lms.framed(lms.login_url("ada", "c1", {"assignment": "warm-up"}) + "&cookie_check=1")
        )
        with page.context.expect_page() as opened:
            page.frame_locator("iframe").get_by_role("button", name="Open in a new window").click()
        see(opened.value, "Get the handout")

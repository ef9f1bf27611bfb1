"""A real `treegrade serve`, and people who use it over HTTP."""

import re
import shutil
import subprocess
import time
from pathlib import Path
from urllib.parse import urlsplit

import requests
from bs4 import BeautifulSoup

from tests import sample
from tests.web.serving import TREEGRADE

QUIZ_COURSE = Path(__file__).parents[1] / "quiz" / "sample_course"


def write_course(folder):
    """The sample assignments and the sample quiz, as one course."""
    for source in (sample.COURSE.root, QUIZ_COURSE):
        shutil.copytree(source, folder, dirs_exist_ok=True)
    return folder


def eventually(check, seconds=90):
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.1)
    return found


class Server:
    def __init__(self, out, course, *options, jobs=1):
        self.out, self.port = out, 0
        self.options = ["--out", out, "--jobs", str(jobs), *options]
        self.options += ["--course", course] if course else []

    def start(self):
        command = [*TREEGRADE, "serve", *self.options, "--port", str(self.port)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.link = next(line.strip() for line in self.process.stdout if line.startswith("http"))
        self.port = urlsplit(self.link).port
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(30)
        self.process.stdout.close()

    def trust(self, lms, name="lms"):
        (self.out / "lti" / "platforms" / f"{name}.toml").write_text(lms.configuration())
        lms.install(self.url)


def words(reply):
    return " ".join(BeautifulSoup(reply.text, "html.parser").body.get_text().split())


class User(requests.Session):
    def __init__(self, lms, name, course):
        super().__init__()
        self.lms, self.name, self.course = lms, name, course

    def begin(self, assignment="warm-up", custom=None, **how):
        """The launch's form, as the LMS hands it to the browser."""
        custom = {"assignment": assignment, **(custom or {})} if assignment is not None else None
        return self.get(self.lms.login_url(self.name, self.course, custom, **how)).json()

    def finish(self, form):
        return self.post(form["launch_url"], {key: form[key] for key in ("state", "id_token")})

    def launch(self, *what, **how):
        self.page = self.finish(self.begin(*what, **how))
        assert self.page.ok, words(self.page)
        self.home = self.page.url
        self.root = re.match(r".*/courses/\w+", self.home)[0]
        self.key = self.root.rpartition("/")[2]
        is_staff = "/staff/" in self.home
        if token := re.search(
            r'name="csrf" value="(.+?)"', (self.desk() if is_staff else self.page).text
        ):
            self.csrf = token[1]
        return self

    def upload(self, content, name="work.ipynb", **options):
        return self.post(
            self.home, {"csrf": self.csrf}, files={"notebook": (name, content)}, **options
        )

    def hand_in(self, content):
        """Returns the receipt, once it has the results."""
        receipt = self.upload(content)
        assert "Handed in" in words(receipt), words(receipt)
        eventually(lambda: "Refresh" not in self.get(receipt.url).headers)
        return self.get(receipt.url)

    def desk(self):
        return self.get(f"{self.root}/staff/")

    def act(self, action, name="warm-up", **more):
        form = {"csrf": self.csrf, "action": action, "name": name, **more}
        reply = self.post(f"{self.root}/staff/", form)
        assert reply.ok, words(reply)
        return reply

    def set_policy(self, text):
        url = f"{self.root}/staff/policy"
        seen = re.search(r'name="seen" value="(.+?)"', self.get(url).text)[1]
        return self.post(url, {"csrf": self.csrf, "seen": seen, "policy": text})

    def override(self, student, score, question="", name="warm-up"):
        url = f"{self.root}/staff/marking/assignments/{name}/student?id={student}"
        seen = re.search(
            rf'name="question" value="{question}">.*?"version" value="(\d+)"', self.get(url).text
        )
        form = {"csrf": self.csrf, "question": question, "version": seen[1], "reason": "As agreed"}
        assert self.post(url, form | {"score": score}).ok

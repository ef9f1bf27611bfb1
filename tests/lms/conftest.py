import pytest

from autograder.lms.export import PEERS
from tests.lms.graded import grade, members, run
from tests.submissions.build import write, zipped


class Term:
    def __init__(self, folder):
        self.folder, self.out = folder, folder / "grading"

    def grade(self, files, roster=None, policy=None):
        download = write(self.folder / "download.zip", zipped(files))
        grade(self.out, download, roster and write(self.folder / "roster.csv", roster), policy)

    def export(self, to, *options, template=None, fails=False, typed=None):
        if template:
            options += ("--template", write(self.folder / "template.csv", template))
        result = run("export", "warm-up", "--to", to, "--out", self.out, *options, input=typed)
        assert result.exit_code == fails, result.output
        self.said = result.output
        name = PEERS[to][0] if to in PEERS else f"{to}.csv"
        return None if fails else (self.out / "warm-up" / name).read_bytes().decode()

    def feedback(self, to):
        return members(self.out / "warm-up" / f"{to}-feedback.zip")


@pytest.fixture
def term(tmp_path):
    return Term(tmp_path)

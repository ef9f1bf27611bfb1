import os
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest
from distributed import Client, LocalCluster

from autograder.errors import UserError
from autograder.judge.cluster import judge_on_cluster
from autograder.judge.pool import judge_all
from autograder.judge.results import Job, Settings
from tests.sample import COURSE, solved

SETTINGS = Settings(COURSE.root)
OLD_LIBRARY = "from autograder.judge import fingerprint as f; f.library_versions()['numpy'] = '1.0'"
NO_LANDLOCK = "from autograder.sandbox import launcher as s; s.why_unconfined = lambda _: 'too old'"


@pytest.fixture
def cluster(tmp_path):
    """A real scheduler on loopback, and a way to start worker processes for it."""
    with ExitStack() as stack:
        options = {"n_workers": 0, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
        address = stack.enter_context(LocalCluster(**options)).scheduler_address

        def start_worker(*options):
            command = [sys.executable, "-m", "distributed.cli.dask_worker", address, *options]
            command += ["--nthreads=1", "--no-nanny", "--no-dashboard", "--host=127.0.0.1"]
            environment = os.environ | {"TMPDIR": str(tmp_path)}
            worker = stack.enter_context(
                subprocess.Popen(command, cwd=tmp_path, env=environment, stderr=subprocess.DEVNULL)
            )
            stack.callback(worker.kill)
            return worker

        yield address, start_worker


def wait_for(address, workers):
    with Client(address) as client:
        client.wait_for_workers(workers, timeout=120)


def jobs(count):
    answer = "import time; time.sleep(0.2)\nmean_price, top_price = {}, 170"
    notebooks = (solved(prices=answer.format(139 + number % 3)) for number in range(count))
    return [Job(str(n), "warm-up", (("a.ipynb", content),)) for n, content in enumerate(notebooks)]


def test_grades_equal_a_local_run_although_a_worker_is_killed_and_another_joins(cluster):
    address, start_worker = cluster
    first = start_worker()
    start_worker("--preload", OLD_LIBRARY)
    wait_for(address, 2)
    said, verdicts = [], {}
    for key, verdict in judge_on_cluster(address, said.append, jobs(9), SETTINGS, 1):
        verdicts[key] = verdict
        if len(verdicts) == 3:
            start_worker()
            wait_for(address, 3)
        if len(verdicts) == 4:
            time.sleep(0.1)  # into its next notebook
            first.kill()
    assert verdicts == dict(judge_all(jobs(9), SETTINGS, 2))
    assert "its numpy is 1.0" in said[0]


def test_a_cluster_that_cannot_confine_code_is_refused(cluster):
    address, start_worker = cluster
    start_worker("--preload", NO_LANDLOCK)
    wait_for(address, 1)
    with pytest.raises(UserError, match="cannot be confined here: too old.*No worker is left"):
        list(judge_on_cluster(address, print, jobs(1), SETTINGS, 1))

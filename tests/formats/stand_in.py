"""A stand-in for Gradescope's /autograder tree, built by the bundle's own `setup.sh`."""

import json
import os
import shutil
import sys
import time
import zipfile
from contextlib import suppress

import psutil

from autograder.course.handout import write_files
from tests.benchmarks.graders import run
from tests.benchmarks.memory import peak_memory

HOST_MEGABYTES = 768

WITHOUT_LANDLOCK = """\
import errno, os, sys, pyseccomp
rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
rules.add_rule(pyseccomp.ERRNO(errno.ENOSYS), "landlock_create_ruleset")
rules.load()
os.execv(sys.argv[1], sys.argv[1:])
"""


def unpack(bundle, root):
    root.chmod(0o755)
    with zipfile.ZipFile(bundle) as archive:
        for member in archive.infolist():
            os.chmod(archive.extract(member, root / "source"), member.external_attr >> 16)
    shutil.copy(root / "source" / "run_autograder", root)


def build(bundle, root):
    """This installs the libraries afresh, so it needs the package index."""
    unpack(bundle, root)
    # What is imported gets compiled anyway, and the rest would take a minute.
    settings = {"UV_COMPILE_BYTECODE": "0", "MORE_PYTHONS": f"{sys.base_prefix}/bin"}
    run("bash", root / "source" / "setup.sh", **settings)


def submit(root, files):
    """The results for these files. As root, the kernel seems to have no Landlock."""
    for folder in ("submission", "results"):
        shutil.rmtree(root / folder, ignore_errors=True)
        (root / folder).mkdir()
    write_files(files, root / "submission")
    (root / "submission_metadata.json").unlink(missing_ok=True)
    (root / "submission_metadata.json").write_text('{"previous_submissions": []}')
    wrapper = [sys.executable, "-c", WITHOUT_LANDLOCK] if os.geteuid() == 0 else []
    run_within_memory([*wrapper, root / "run_autograder"], root)
    return json.loads((root / "results" / "results.json").read_text())


def run_within_memory(command, root):
    """Kill everything once it holds more than the host has, as the container's limit would.

    A cgroup needs rights that a test should not assume, so this looks many times a second instead.
    """
    settings = os.environ | {"HOST_MEGABYTES": str(HOST_MEGABYTES)}
    with peak_memory(interval=0.02) as peak:
        script = psutil.Popen(command, cwd=root, env=settings)
        while script.poll() is None:
            if peak.megabytes > HOST_MEGABYTES:
                for process in [*script.children(recursive=True), script]:
                    with suppress(psutil.NoSuchProcess):
                        process.kill()
            time.sleep(0.02)
    print(f"At most {peak.megabytes:.0f} MB")
    assert peak.megabytes <= HOST_MEGABYTES and script.returncode == 0


def scores(results):
    scored = [test for test in results["tests"] if "score" in test]
    return {test["extra_data"]["question"]: test["score"] for test in scored}

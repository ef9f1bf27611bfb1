"""CPU time and peak memory of scanning a made-up class, each size in a fresh process.

python -m tests.benchmarks.intake
"""

import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from tests.submissions.build import notebook, zipped

SCAN = """
import pathlib, re, sys, time
start = time.process_time()
from autograder.submissions.intake import find_submissions
found = find_submissions([pathlib.Path(sys.argv[1])], "hw")
seconds = time.process_time() - start
peak = int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
print(f"{len(found):5} students {seconds:6.2f} s {peak / 1024:6.1f} MB")
"""


def work(student):
    picture = str(student * 7919**50) * 500  # about 100 KB, as with a plot or two
    return notebook(f"x = {student}", outputs=[{"data": {"image/png": picture}}])


def plain_folder(path, size):
    path.mkdir()
    for student in range(1, size + 1):
        (path / f"s{student}.ipynb").write_bytes(work(student))
    return path


def canvas_zip_of_otter_exports(path, size):
    with zipfile.ZipFile(path.with_suffix(".zip"), "w") as archive:
        for student in range(1, size + 1):
            export = zipped({"hw.ipynb": work(student), "__zip_filename__": "hw.zip"})
            archive.writestr(f"name_{student}_{student + 9000}_hw.zip", export)
    return path.with_suffix(".zip")


if __name__ == "__main__":
    for make in (plain_folder, canvas_zip_of_otter_exports):
        for size in (300, 3000):
            with tempfile.TemporaryDirectory() as folder:
                command = [sys.executable, "-c", SCAN, make(Path(folder, "class"), size)]
                print(f"{make.__name__:30}", subprocess.check_output(command, text=True), end="")

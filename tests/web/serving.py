import subprocess
import sys
from contextlib import contextmanager

TREEGRADE = [sys.executable, "-m", "autograder"]


@contextmanager
def served(out):
    """Run `treegrade serve` on a free port, and yield its link."""
    command = [*TREEGRADE, "serve", "--out", out, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(line.strip() for line in server.stdout if line.startswith("http"))
        finally:
            server.terminate()

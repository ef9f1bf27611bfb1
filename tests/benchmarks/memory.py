"""Watch the memory of every process started inside a `with` block."""

import contextlib
import threading
from types import SimpleNamespace

import psutil


@contextlib.contextmanager
def peak_memory(interval=0.5):
    """`.megabytes` is the peak of summed PSS, which counts a page shared by forks once."""
    peak, done = SimpleNamespace(megabytes=0.0), threading.Event()
    earlier = set(psutil.Process().children(recursive=True))

    def watch():
        pause = 0.02  # short at first, or a quick run would go unseen
        while not done.wait(pause):
            pause = min(interval, 1.2 * pause)
            started = set(psutil.Process().children(recursive=True)) - earlier
            peak.megabytes = max(peak.megabytes, sum(map(_size, started)) / 1e6)

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield peak
    finally:
        done.set()
        watcher.join()


def _size(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        try:
            return process.memory_full_info().pss
        except psutil.AccessDenied:  # a confined process may hide its map; RSS is never less
            return process.memory_info().rss
    return 0

"""Coverage-guided fuzzing of the wire decoder. Needs `pip install atheris`.

python -m tests.fuzz.fuzz_wire -max_total_time=600
"""

import contextlib
import sys
import tempfile
from pathlib import Path

import atheris
import numpy as np
import pandas as pd

with atheris.instrument_imports(include=["autograder"]):
    from autograder.sandbox.decode import BadReply, decode
    from autograder.sandbox.encode import encode

FRAME = pd.DataFrame({"a": [1.5, 2.0], "b": ["x", None]}, pd.Index([2, 5], name="depth"))
SEEDS = [FRAME, FRAME["a"], FRAME.index, np.eye(2), {"a": (1, {2}), 3: [..., print]}]


def decode_anything(packed):
    with contextlib.suppress(BadReply):
        decode(packed, lambda *_: object())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        for number, value in enumerate(SEEDS):
            Path(corpus, str(number)).write_bytes(encode(value, lambda _: 0))
        atheris.Setup([*sys.argv, corpus], decode_anything)
        atheris.Fuzz()

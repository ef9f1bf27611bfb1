"""Make unseeded randomness repeat, so that the same notebook always gets the same grade."""

import os
import random
import sys

_entropy = random.Random(0)
_seed_from_system = random.Random.seed


def install() -> None:
    def seed(self: random.Random, a: object = None, version: int = 2) -> None:
        _seed_from_system(self, _entropy.getrandbits(128) if a is None else a, version)  # type: ignore[arg-type]

    # NumPy's unseeded generators draw on `secrets`, which reads `random._urandom`.
    os.urandom = random._urandom = _entropy.randbytes  # type: ignore[attr-defined]
    random.Random.seed = seed  # type: ignore[method-assign]
    random.seed = random._inst.seed


def reset() -> None:
    # Not a seed that a prompt asks for, so that forgetting the seed cannot pass by luck.
    seed = 0x7EE6_4ADE
    _entropy.seed(seed)
    random.seed(seed + 1)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(seed)

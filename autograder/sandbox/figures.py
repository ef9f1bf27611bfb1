"""Close figures when Jupyter would, without drawing them."""

import sys
from typing import Any


def close_all(*_args: Any, **_kwargs: Any) -> None:
    if figures := sys.modules.get("matplotlib._pylab_helpers"):
        figures.Gcf.destroy_all()

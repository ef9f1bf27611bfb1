"""A Matplotlib backend that closes figures as Jupyter's does, and draws only those saved."""

import sys
from typing import Any


def __getattr__(name: str) -> Any:
    # On demand, so that a notebook with no plots does not pay for importing Matplotlib.
    if name != "FigureCanvas":
        raise AttributeError(name)
    from matplotlib.backends.backend_agg import FigureCanvasAgg

    return FigureCanvasAgg


def show(*_args: Any, **_kwargs: Any) -> None:
    if figures := sys.modules.get("matplotlib._pylab_helpers"):
        figures.Gcf.destroy_all()

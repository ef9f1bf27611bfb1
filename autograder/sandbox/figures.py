"""Spare figures the work that only a viewer needs."""

import sys
from functools import wraps
from typing import Any
from weakref import WeakKeyDictionary


def close_all(*_args: Any, **_kwargs: Any) -> None:
    """Close figures when Jupyter would, without drawing them."""
    if figures := sys.modules.get("matplotlib._pylab_helpers"):
        figures.Gcf.destroy_all()


def size_boxes_on_demand(tree_module: Any) -> None:
    """`plot_tree` spends most of its time fitting each box to its text, as drawing does again.

    Here a box is fitted when it is asked for, which `plot_tree` does only to choose a font size.
    """
    original = tree_module.plot_tree
    waiting: WeakKeyDictionary[Any, Any] = WeakKeyDictionary()  # each label's renderer

    def put_off(label: Any, renderer: Any) -> None:
        waiting[label] = renderer

    @wraps(original)
    def plot_tree(*args: Any, **kwargs: Any) -> Any:
        from matplotlib.text import Annotation, Text

        def get_bbox_patch(label: Any) -> Any:
            if label in waiting:
                Text.update_bbox_position_size(label, waiting.pop(label))
            return Text.get_bbox_patch(label)

        Annotation.get_bbox_patch = get_bbox_patch  # type: ignore[assignment, method-assign]
        Annotation.update_bbox_position_size = put_off  # type: ignore[assignment, method-assign]
        try:
            return original(*args, **kwargs)
        finally:
            Annotation.update_bbox_position_size = Text.update_bbox_position_size  # type: ignore[method-assign]

    tree_module.plot_tree = plot_tree

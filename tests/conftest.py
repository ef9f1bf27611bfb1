"""An instructor's shell names their own course and holds their token. No test may use either."""

import os

for name in [name for name in os.environ if name.startswith(("TREEGRADE_", "CANVAS_"))]:
    del os.environ[name]

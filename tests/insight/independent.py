"""Simulated students who each write `best_split` alone, choosing among the usual ways to do it."""

STEPS = (
    [
        "best_f, best_t, low = None, None, np.inf",
        "best_f = None\nbest_t = None\nlow = float('inf')",
        "low = np.inf\nbest_f = best_t = None",
        "low = float('inf')\nbest_f, best_t = None, None",
    ],
    [
        "for j in range(X.shape[1]):\n col = X[:, j]",
        "n, m = X.shape\nfor j in range(m):\n col = X[:, j]",
        "for j in range(len(X[0])):\n col = X[:, j]",
        "for j, col in enumerate(X.T):",
    ],
    [" vals = np.unique(col)", " vals = sorted(set(col))", " vals = np.sort(np.unique(col))"],
    [
        " for i in range(len(vals) - 1):\n  t = (vals[i] + vals[i + 1]) / 2",
        " for i in range(1, len(vals)):\n  t = (vals[i - 1] + vals[i]) / 2",
        " for a, b in zip(vals, vals[1:]):\n  t = (a + b) / 2",
        " for a, b in zip(vals[:-1], vals[1:]):\n  t = (a + b) / 2.0",
    ],
    [
        "  left = y[col <= t]\n  right = y[col > t]\n  total = sse(left) + sse(right)",
        "  mask = col <= t\n  total = sse(y[mask]) + sse(y[~mask])",
        "  total = sse(y[col <= t]) + sse(y[col > t])",
        "  left = y[X[:, j] <= t]\n  right = y[X[:, j] > t]\n  total = sse(left) + sse(right)",
    ],
    [
        "  if total < low:\n   low = total\n   best_f = j\n   best_t = t",
        "  if total < low:\n   best_f, best_t, low = j, t, total",
        "  if total <= low:\n   low = total\n   best_f, best_t = j, t",
    ],
    ["return best_f, best_t", "return (best_f, best_t)"],
)


def best_split(rng):
    body = "\n".join(rng.choice(ways) for ways in STEPS)
    return "def best_split(X, y):\n " + body.replace("\n", "\n ")

# %% right="distances to the boundary, class 1 on the other side"
def diagonal_feature(points):
    return (points @ [0.8, -1] + 0.1) / np.hypot(0.8, 1)


def box_feature(points):
    return ([0.7, 0.4] - np.abs(points)).min(axis=1, keepdims=True)


# %% right="point by point, with a high power for the corners"
def diagonal_feature(points):
    return [5 * b - 4 * a for a, b in points]


def box_feature(points):
    return [(a / 0.7) ** 40 + (b / 0.4) ** 40 for a, b in points]


# %% wrong="an ellipse for the box" says="corners included"
def diagonal_feature(points):
    return points[:, 1] - 0.8 * points[:, 0]


def box_feature(points):
    return (points[:, 0] / 0.7) ** 2 + (points[:, 1] / 0.4) ** 2


# %% wrong="a slope of one" says="check the slope"
def diagonal_feature(points):
    return points[:, 1] - points[:, 0]


def box_feature(points):
    return np.abs(points / [0.7, 0.4]).max(axis=1)


# %% wrong="the class itself" says="not the class itself"
def diagonal_feature(points):
    return on_diagonal_side(points)


def box_feature(points):
    return in_box(points)

# %% right="pyplot, with markers"
def plot_residuals(X_train, y_train, X_test, y_test):
    fitted = LinearRegression().fit(X_train, y_train).predict(X_test)
    plt.figure()
    plt.plot(fitted, y_test.values - fitted, "o")
    plt.xlabel("fitted")
    plt.ylabel("residual")
    return plt.gca()


# %% right="scikit-learn's display"
from sklearn.metrics import PredictionErrorDisplay


def plot_residuals(X_train, y_train, X_test, y_test):
    model = LinearRegression().fit(X_train, y_train)
    return PredictionErrorDisplay.from_estimator(model, X_test, y_test).ax_


# %% wrong="predicted minus actual" says="wrong sign"
def plot_residuals(X_train, y_train, X_test, y_test):
    fitted = LinearRegression().fit(X_train, y_train).predict(X_test)
    fig, ax = plt.subplots()
    ax.scatter(fitted, fitted - y_test)
    ax.set(xlabel="fitted", ylabel="residual")
    return ax


# %% wrong="fits to the test rows" says="Fit to the training rows"
def plot_residuals(X_train, y_train, X_test, y_test):
    fitted = LinearRegression().fit(X_test, y_test).predict(X_test)
    fig, ax = plt.subplots()
    ax.scatter(fitted, y_test - fitted)
    ax.set(xlabel="fitted", ylabel="residual")
    return ax


# %% wrong="no labels" says="label both axes"
def plot_residuals(X_train, y_train, X_test, y_test):
    fitted = LinearRegression().fit(X_train, y_train).predict(X_test)
    fig, ax = plt.subplots()
    ax.scatter(fitted, y_test - fitted)
    return ax


# %% right="two colours"
def plot_residuals(X_train, y_train, X_test, y_test):
    fitted = LinearRegression().fit(X_train, y_train).predict(X_test)
    missed = y_test.to_numpy() - fitted
    fig, ax = plt.subplots()
    ax.scatter(fitted[missed > 0], missed[missed > 0], color="red")
    ax.scatter(fitted[missed <= 0], missed[missed <= 0], color="blue")
    ax.set(xlabel="fitted", ylabel="residual")
    return ax


# %% right="a row at a time"
def plot_residuals(X_train, y_train, X_test, y_test):
    fig, ax = plt.subplots()
    for fitted, actual in zip(LinearRegression().fit(X_train, y_train).predict(X_test), y_test):
        ax.scatter(fitted, actual - fitted)
    ax.set(xlabel="fitted", ylabel="residual")
    return ax


# %% wrong="only the positive residuals" says="should show"
def plot_residuals(X_train, y_train, X_test, y_test):
    fig, ax = plt.subplots()
    for fitted, actual in zip(LinearRegression().fit(X_train, y_train).predict(X_test), y_test):
        if actual > fitted:
            ax.scatter(fitted, actual - fitted)
    ax.set(xlabel="fitted", ylabel="residual")
    return ax

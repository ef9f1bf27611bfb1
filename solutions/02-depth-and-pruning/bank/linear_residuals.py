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

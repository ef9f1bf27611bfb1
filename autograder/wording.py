"""Numbers as every message, page and table writes them."""


def number(value: float | None) -> str:
    return "" if value is None else f"{value:.4f}".rstrip("0").removesuffix(".")


def count(amount: float, noun: str) -> str:
    return f"{number(amount)} {noun}{'' if amount == 1 else 's'}"

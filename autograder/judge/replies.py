"""Put a sandbox's report of an error into words."""

from dataclasses import dataclass

from autograder.sandbox.decode import BadReply, decode

ADVICE = {
    "SystemExit": "It called `exit()`, which a notebook does not need.",
    "RecursionError": "It went over Python's recursion limit. Does the recursion ever stop?",
}
OURS = ("Unavailable", "OutputLimit", "TooLarge")


@dataclass(frozen=True)
class ErrorReport:
    kind: str
    message: str
    cell: int
    line: str

    @classmethod
    def read(cls, body: bytes) -> "ErrorReport":
        try:
            match decode(body, lambda *_: None):
                case (str(kind), str(message), int(cell), str(line)):
                    return cls(kind[:80], message[:500], cell, line[:200])
        except BadReply:
            pass
        return cls("Error", "it could not be read", 0, "")

    def __str__(self) -> str:
        if self.kind in OURS:
            return f"It was stopped: {self.message}."
        return ADVICE.get(self.kind, f"{self.kind}: {self.message}")

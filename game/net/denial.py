"""Why a request is turned down."""


class Denied(Exception):
    """The message is for scripts and people who read English; `cause` lets a client word it."""

    def __init__(self, status: int, cause: str, message: str) -> None:
        super().__init__(message)
        self.status, self.cause = status, cause


def malformed(message: str) -> Denied:
    return Denied(400, "malformed", message)


def too_many(what: str) -> Denied:
    return Denied(429, "too_many", f"too many {what}: wait a little")

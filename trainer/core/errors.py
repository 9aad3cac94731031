"""The two ways in which Hexspoke says no."""


class SetupError(Exception):
    """Something for the person running a command to put right. Shown without a traceback."""


class Refusal(Exception):
    """A request that cannot be met: a JSON error under /api, and a page elsewhere.

    `details` stand beside `error` in the JSON.
    """

    def __init__(self, status: int, code: str, message: str, **details: object) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.message = message
        self.details = details


class TryLater(Refusal):
    """A refusal that time will lift."""

    def __init__(self, status: int, code: str, message: str, seconds: int) -> None:
        super().__init__(status, code, message)
        self.seconds = seconds


def not_found(thing: str) -> Refusal:
    """The same for what does not exist and what is somebody else's, so that neither shows."""
    return Refusal(404, "not_found", f"There is no such {thing}, or it belongs to someone else.")

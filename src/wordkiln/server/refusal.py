"""How any part of the server says no."""


class Refusal(Exception):
    """`reason` is a code for programs, and `message` tells a person what to do."""

    def __init__(
        self, status: int, reason: str, message: str, headers: dict[str, str] | None = None
    ) -> None:
        super().__init__(message)
        self.status = status
        self.reason = reason
        self.message = message.encode(errors="replace").decode()  # It may quote half an emoji.
        self.headers = headers or {}


def no_key() -> Refusal:
    message = "This needs its secret link or token."
    return Refusal(401, "no_key", message, {"WWW-Authenticate": "Bearer"})


def not_yours() -> Refusal:
    """Also for what does not exist, so that no token can be used to find out what does."""
    return Refusal(403, "not_yours", "This was deleted, or that link or token does not open it.")

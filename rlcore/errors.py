"""The one error that users are meant to read."""


class InputError(ValueError):
    """Something a person gave us cannot be used. The message is one line, and names the cause."""

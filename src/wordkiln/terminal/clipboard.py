"""The system's clipboard."""

import os


def copy(text: str) -> bool:
    """True only if the player's clipboard is seen to hold the text."""
    if os.environ.get("SSH_CONNECTION"):
        return False  # this computer's clipboard is not the player's
    import pyperclip

    try:
        pyperclip.copy(text)
        return pyperclip.paste().splitlines() == text.splitlines()
    except (pyperclip.PyperclipException, OSError, UnicodeError):
        return False

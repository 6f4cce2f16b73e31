"""What friends' pages listen for. A guess wakes only its own player's devices."""

from wordkiln.server.feeds import FREQUENT


def finishes_topic(group_id: str) -> str:
    """Somebody has joined, begun or finished, or the coach has reviewed a round."""
    return f"{FREQUENT}finishes/{group_id}"


def moves_topic(member_id: str) -> str:
    return f"moves/{member_id}"

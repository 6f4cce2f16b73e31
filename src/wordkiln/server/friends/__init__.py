"""A group of friends: a secret word each day, one another's boards, and tables."""

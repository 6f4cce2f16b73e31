"""Turns a game folder into a checked Game."""

"""Turns a Game into a static site, and serves it locally."""

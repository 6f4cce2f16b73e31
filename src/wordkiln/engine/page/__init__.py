"""Evaluates a declared page into elements."""

"""Strategies and proofs, on NumPy."""

"""A maker's YAML as plain values that remember where they were written."""

from wordkiln.compiler.source.files import BUILTIN, inside, read_text
from wordkiln.compiler.source.includes import load
from wordkiln.compiler.source.models import validate
from wordkiln.compiler.source.nodes import Mapping, Sequence, describe

__all__ = ["BUILTIN", "Mapping", "Sequence", "describe", "inside", "load", "read_text", "validate"]

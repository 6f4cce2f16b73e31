"""The rules. No I/O, clock or random source; runs on CPython and MicroPython alike."""

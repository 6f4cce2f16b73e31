"""Random numbers from a given seed, the same on both interpreters."""


class Chance:
    def __init__(self, seed: int) -> None:
        self._state = seed

    def below(self, limit: int) -> int:
        # Knuth's 64-bit linear congruential generator; only its high bits are any good.
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % (1 << 64)
        return (self._state * limit) >> 64

    def name(self) -> str:
        return hex(self.below(1 << 44))[2:]

"""SplitMix64. Compiled integers wrap and plain ones do not, so every sum and product is masked."""

from typing import Final, final

from mypy_extensions import i64, u64

ALL_BITS: Final[u64] = 0xFFFFFFFFFFFFFFFF
GOLDEN_GAMMA: Final[u64] = 0x9E3779B97F4A7C15
FIRST_MIXER: Final[u64] = 0xBF58476D1CE4E5B9
SECOND_MIXER: Final[u64] = 0x94D049BB133111EB

# Seeds stay below 2**53, so that they survive JavaScript's numbers.
MAX_SEED: Final = 2**53 - 1


def scramble(bits: u64) -> u64:
    bits = ((bits ^ (bits >> 30)) * FIRST_MIXER) & ALL_BITS
    bits = ((bits ^ (bits >> 27)) * SECOND_MIXER) & ALL_BITS
    return bits ^ (bits >> 31)


def derive(seed: i64, stream: i64, count: i64) -> i64:
    """An independent seed for one use of one stream of a seed. No argument is negative."""
    bits = scramble((u64(seed) + GOLDEN_GAMMA) & ALL_BITS)
    bits = scramble((bits + u64(stream) + GOLDEN_GAMMA) & ALL_BITS)
    return i64(scramble((bits + u64(count) + GOLDEN_GAMMA) & ALL_BITS) >> 11)


@final
class Generator:
    def __init__(self, seed: i64) -> None:
        self.bits: u64 = u64(seed)

    def reseed(self, seed: i64) -> None:
        self.bits = u64(seed)

    def next_bits(self) -> u64:
        self.bits = (self.bits + GOLDEN_GAMMA) & ALL_BITS
        return scramble(self.bits)

    def below(self, limit: i64) -> i64:
        """A number from 0 to `limit` - 1, for a limit under 2**31."""
        return i64(((self.next_bits() >> 32) * u64(limit)) >> 32)

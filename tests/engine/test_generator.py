from collections import Counter

from emptychair.engine.generator import MAX_SEED, Generator, derive


def test_it_is_splitmix64():
    """The published outputs for the seed 1234567."""
    generator = Generator(1234567)
    assert [generator.next_bits() for _ in range(3)] == [6457827717110365317, 3203168211198807973, 9817491932198370423]


def test_numbers_below_a_limit_are_even():
    generator = Generator(1)
    counts = Counter(generator.below(6) for _ in range(60_000))
    assert sorted(counts) == [0, 1, 2, 3, 4, 5]
    assert all(abs(count - 10_000) < 400 for count in counts.values())


def test_derived_seeds_differ_and_fit_javascript():
    seeds = {derive(seed, stream, count) for seed in (0, 1, 2, MAX_SEED) for stream in range(10) for count in range(10)}
    assert len(seeds) == 400
    assert 0 <= min(seeds) <= max(seeds) <= MAX_SEED

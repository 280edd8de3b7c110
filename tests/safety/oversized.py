"""Files past each stated limit, and what the refusal must say. benchmarks/refusals.py times them."""

import json

import emptychair
from emptychair.matches.files import open_file

SAVE = '{"game": "imhotep", "steps": %s}'


def _steps(count):
    return SAVE % json.dumps(["roll"] * count)


OVERSIZED = {
    "large.json": (lambda: SAVE % (" " * 40_000_000), "limit of 16 MB"),
    "many-values.json": (lambda: SAVE % ("[" + "[]," * 5_000_000 + "[]]"), "limit of 1,000,000 values"),
    "deep.json": (lambda: SAVE % ("[" * 32 + "]" * 32), "nested more than 32 deep"),
    "very-deep.json": (lambda: "[" * 900_000, "nested more than 32 deep"),
    "many-steps.json": (lambda: _steps(200_000), r"may have at most \d0000"),
    "many-keys.json": (lambda: json.dumps(dict.fromkeys(map(str, range(900_000)), 0)), "limit of 1,000 keys"),
    "wide-object.json": (lambda: json.dumps({str(key): {} for key in range(50_000)}), "may have at most 1000"),
    "long-key.json": (lambda: json.dumps({"\ufdfa" * 1_000_000: 0}), "longer than 200 characters"),
    "long-text.json": (lambda: json.dumps({"game": "\ufdfa" * 1_000_000}), "limit of 250,000 characters"),
    "long-number.json": (lambda: SAVE % ("9" * 5_000_000), "thousands of digits"),
    "many-rounds.json": (lambda: '{"game": "newdawn", "options": {"max_rounds": 1e30}}', "from 1 to 1000000"),
    "long-search.json": (lambda: SAVE % '[], "players": ["you", "uct:999999999"]', "from 1 to 200000 simulations"),
    "large.toml": (lambda: "a = [" + "1," * 5_000_000 + "]", "limit of 250,000 characters"),
    "deep.toml": (lambda: "a = " + "[" * 100_000, "nested more than 32 deep"),
    "deep-key.toml": (lambda: "a." * 100_000 + "a = 1", "nested more than 32 deep"),
    "large-number.toml": (lambda: f"[bonus]\nmeeple = {2**63}", "line 2: bonus.meeple .* must be a whole number from"),
}


def write(name, folder):
    (folder / name).write_text(OVERSIZED[name][0](), encoding="utf-8")
    return folder / name


def read(path):
    return emptychair.load("imhotep", data=path) if path.suffix == ".toml" else open_file(path)

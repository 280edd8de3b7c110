"""The command line. Internal."""


def main() -> None:
    raise SystemExit("The command line is not built yet.")

# Builds wheels with the compiled rules, and keeps them as the run's artifacts. It publishes nothing.
name: Build wheels

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheels:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    env:
      CIBW_BUILD: cp311-* cp312-* cp313-* cp314-*
      CIBW_SKIP: "*-musllinux_*"
      CIBW_ARCHS: auto64
      # Without a compiler the build falls back to plain Python, which must not pass for a wheel.
      CIBW_TEST_COMMAND: >-
        python -c "import emptychair as e; assert e.COMPILED;
        [e.load(name).new_state().playouts(2, 1) for name in e.game_names()]"
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python -m pip install cibuildwheel==4.4.0
      - run: python -m cibuildwheel --output-dir wheelhouse
      - uses: actions/upload-artifact@v4
        with:
          name: wheels-${{ matrix.system }}
          path: wheelhouse/*.whl

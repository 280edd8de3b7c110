import sys

if __name__ == "__main__":
    # `python -m` looks in the current folder first, where a user's file may share a name with a module that we need.
    if not sys.flags.safe_path:
        sys.path.append(sys.path.pop(0))
    from emptychair.cli import main

    main()

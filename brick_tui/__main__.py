"""Makes `python -m brick_tui` the same as `brick-tui`."""

from brick_tui.cli import main

if __name__ == "__main__":
    raise SystemExit(main())

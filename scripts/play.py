"""Set up if need be, and run `brick-tui` with any arguments given."""

import sys

import workspace

if __name__ == "__main__":
    workspace.prepare("play", "--editable", ".")
    workspace.become("brick_tui", *sys.argv[1:])

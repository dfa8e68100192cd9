"""Set up the pinned tools if need be, and run pytest with any arguments given."""

import os
import sys

import workspace

if __name__ == "__main__":
    workspace.prepare("test", "--constraint", "constraints.txt", "--editable", ".[dev]")
    os.chdir(workspace.ROOT)
    workspace.become("pytest", *(sys.argv[1:] or ["--quiet", "--numprocesses", "auto"]))

"""The checkout's own virtual environment, made on first use. Needs nothing but Python."""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def prepare(purpose, *requirements):
    """Install with pip, unless that was done for these very project files."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Brick TUI needs Python 3.11 or newer. Install that, and run this with it.")
    files = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted = hashlib.sha256(files + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / f"ready-to-{purpose}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up. This takes a minute, the first time only.", file=sys.stderr)
    try:
        _install(requirements)
    except KeyboardInterrupt:
        sys.exit(130)
    stamp.write_text(wanted)


def _install(requirements):
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)], stdout=sys.stderr):
        sys.exit("Python could not make an environment. On Debian, install python3-venv.")
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*install, *requirements], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The libraries could not be installed. Check the network, and try again.")


def become(module, *arguments):
    """Run a module of the environment in place of this process, so that signals reach it."""
    command = [str(PYTHON), "-m", module, *arguments]
    if os.name == "nt":
        # Windows has no exec, and sends Ctrl+C to both processes. It is the child's to answer.
        signal.signal(signal.SIGINT, lambda number, frame: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)

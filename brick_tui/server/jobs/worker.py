"""A process that runs the jobs sent to its standard input, and ends when the server does."""

import os
import pickle
import signal
import struct
import sys
import traceback

from brick_tui.core.errors import BrickError

HEADER = struct.Struct("!I")


def framed(value: object) -> bytes:
    data = pickle.dumps(value)
    return HEADER.pack(len(data)) + data


def main(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server decides when to stop
    if hasattr(os, "nice"):
        os.nice(niceness)
    jobs, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    while header := jobs.read(HEADER.size):
        try:
            answer = framed((pickle.loads(jobs.read(*HEADER.unpack(header)))(), None))
        except BrickError as error:
            answer = framed((None, error))
        except Exception:
            answer = framed((None, traceback.format_exc()))
        try:
            answers.write(answer)
            answers.flush()
        except OSError:
            os._exit(0)  # the server was killed


if __name__ == "__main__":
    main(int(sys.argv[1]))

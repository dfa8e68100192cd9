"""What a one-goal `tune` costs beside a `simulate` of 1,000 games, in processor time."""

import json
import resource
import subprocess
import sys
from typing import Any

from benchmarks.lab import scratch_environment

SEARCHES = (
    ("creep", "first_wins=0.47..0.53"),
    ("creep", "turns=20..24"),
    ("creep", "comebacks=0.9..1"),  # out of reach, so it uses all the work that it may
    ("warriors-quick", "comebacks=0.15..1"),
    ("warriors-quick", "choices=0.4..1"),
    ("warriors-quick", "skill=0.75..1"),
)


def timed(*arguments: str) -> tuple[float, Any]:
    """The processor seconds of a whole command, and its JSON."""
    command = [
        sys.executable,
        "-m",
        "brick_tui",
        *arguments,
        "--seed",
        "1",
        "--jobs",
        "1",
        "--json",
    ]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with scratch_environment() as environment:
        printed = subprocess.check_output(command, env=environment)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, json.loads(printed)


def main() -> None:
    rulesets = dict.fromkeys(ruleset for ruleset, _ in SEARCHES)
    baselines = {name: timed("simulate", name, "--games", "1000")[0] for name in rulesets}
    for ruleset, goal in SEARCHES:
        seconds, answer = timed("tune", ruleset, "--want", goal)
        print(
            f"{ruleset:<15}{goal:<23}{seconds / baselines[ruleset]:5.1f} x simulate, "
            f"{answer['search']['games']:>6,} games, {'met' if answer['met'] else 'not met'}: "
            f"{json.dumps(answer['set'])}",
            flush=True,
        )


if __name__ == "__main__":
    main()

"""Running a test once for each release, or for each thing that a release recorded."""

import json
from pathlib import Path

import pytest

HERE = Path(__file__).parent
RELEASES = sorted(path.parent.name for path in HERE.glob("*/expected.json"))


def recorded(release, file):
    return json.loads((HERE / release / f"{file}.json").read_bytes())


def only(*releases):
    return pytest.mark.parametrize("release", releases, indirect=True)


each_release = only(*RELEASES)


def each_recorded(file, section):
    cases = []
    for release in RELEASES:
        found = recorded(release, file).get(section, {})
        for key, value in found.items() if isinstance(found, dict) else enumerate(found):
            cases.append(pytest.param(release, key, value, id=f"{release} {key!s:.24}"))
    return pytest.mark.parametrize("release, key, expected", cases, indirect=["release"])

"""Print pip constraints that hold each direct dependency at the lowest version declared for it."""

import re
import sys
import tomllib
from pathlib import Path

if __name__ == "__main__":
    project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))
    for requirement in project["project"]["dependencies"]:
        found = re.match(r"([\w-]+)>=([\d.]+)", requirement)
        if found is None:
            sys.exit(f'"{requirement}" needs a lower bound, like "name>=1.2", in pyproject.toml.')
        print(f"{found[1]}=={found[2]}")

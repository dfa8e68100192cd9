"""Write docs/save.schema.json from the models of the format."""

import json
from pathlib import Path

from brick_tui.match.saveformat import schema

if __name__ == "__main__":
    path = Path(__file__).parent.parent / "docs" / "save.schema.json"
    path.write_text(json.dumps(schema(), indent=2) + "\n", "utf-8")

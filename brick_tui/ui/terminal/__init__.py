"""The terminal: what it can show, and its keys and clicks in order."""

"""Files in the home: rulesets, saves and settings."""

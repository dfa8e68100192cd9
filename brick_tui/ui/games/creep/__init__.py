"""The Creep & Grief table."""

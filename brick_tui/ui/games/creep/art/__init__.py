"""The pictures of Creep & Grief."""

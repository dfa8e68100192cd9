"""The pictures of Warriors of Brick. They know nothing of the engine."""

"""The people who play here, and the opponents they can choose."""

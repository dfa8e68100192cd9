"""The way in for SSH clients."""

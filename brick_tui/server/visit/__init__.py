"""What every visitor has, whichever way they came in."""

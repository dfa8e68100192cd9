"""What every game shares: the engine protocol, dice, players and errors."""

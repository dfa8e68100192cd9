"""Finding the smallest change to a ruleset that meets goals for the lab's measures."""

"""Pictures: each in coloured pixels, and in letters for terminals that cannot show those."""

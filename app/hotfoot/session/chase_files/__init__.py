"""Chase files, which are the written form of a set-up: opening, writing and printing them."""

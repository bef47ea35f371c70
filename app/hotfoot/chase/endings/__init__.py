"""How runners leave a chase: fates, the clocks that bring them, and the fight that follows."""

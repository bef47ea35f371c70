"""How a command is declared, played and kept: verbs, dice, events and history."""

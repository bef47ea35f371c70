"""From what the terminal sends to the action that it stands for."""

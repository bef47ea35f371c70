"""What every rule set shares: state, events, turn order, clocks and history."""

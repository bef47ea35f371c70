"""Work that goes on between keys: chores, and forecasts."""

"""Fifth-edition ground that every rule set stands on: abilities, dice and conditions."""

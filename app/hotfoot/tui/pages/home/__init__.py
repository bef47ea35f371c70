"""The home page: saved chases, the examples, and the way to a new one."""

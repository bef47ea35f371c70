"""The save file: its journal of changes, and the formats that it has had."""

"""How much Hotfoot takes before it refuses."""

PARTICIPANTS = 200
SIDES = 20
CLOCKS = 50
CUES = 100
CUE_DEPTH = 3
"""A cue may set a cue, which may set another."""
PINNED_NOTES = 20
LEGS = 10
"""That a chase file plans."""
SET_UP_CHANGES = 5_000
"""That one leg of a chase file makes. A command for a whole side makes one for each of them."""
LAST_ROUND = 1_000
"""For which a cue or an obstacle can be set."""
CLOCK_SIZES = (2, 24)
OWN_MOVES = 200
USES = 99
NAME_LENGTH = 60
TEXT_LENGTH = 2_000
MARKUP_LENGTH = 20_000
COMMAND_LENGTH = 20_000
DC_RANGE = (0, 99)
FEET = 9_999
TABLE_ROWS = 1_000
ROW_WEIGHT = 10_000
WAYS = 4
"""Past one obstacle."""
VIEWERS = 64
CONNECTIONS = 2 * VIEWERS
FILE_MEGABYTES = 20
FILE_BYTES = FILE_MEGABYTES * 1024 * 1024
CHASE_FILE_BYTES = 1024 * 1024
UNPACKED_SAVE_BYTES = 10 * FILE_BYTES

"""Chases in Feet whose order of turns is known."""

from tests.table import Chase


def feet(cast="quarry Ash pc, hunter Rex", settings="", script=""):
    """A started chase, in which the runners move in the order that they are listed."""
    entries = [entry.strip() for entry in cast.split(",")]
    names = [entry.split()[1] for entry in entries]
    totals = ",".join(str(20 - place) for place in range(len(names)))
    scene = "" if "scene=" in settings else "scene=none"
    chase = Chase(f"new feet seed=1 {scene} {settings}")
    chase.do(" ; ".join(f"add {entry}" for entry in entries))
    return chase.do(f"initiative {','.join(names)} roll={totals} ; start ; {script}")


def column(chase, field):
    return {each["name"]: each[field] for each in chase.data["participants"]}


def end_round(chase):
    """Nobody who has still to move does."""
    round = chase.data["round"]
    while chase.data["round"] == round and chase.data["turn"]:
        chase.do("skip")
    return chase

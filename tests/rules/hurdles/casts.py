"""Four players and Rex, at DC 12 unless a scene is named."""

from tests.table import Chase

PARTY = ("Ash", "Bo", "Cy", "Dee")


def script(side, settings="", party=PARTY, others="Rex"):
    other = "hunter" if side == "quarry" else "quarry"
    scene = "" if "scene=" in settings else "scene=none"
    members = " ; ".join(f"add {side} {name} pc athletics=+4" for name in party)
    return f"new hurdles {scene} seed=1 {settings} ; {members} ; add {other} {others}"


def fleeing(settings="", **cast):
    """The party is at 1, and has the turn."""
    return Chase(script("quarry", settings, **cast)).do("start")


def hunting(settings="", **cast):
    """The party is at 0, and the quarry has the turn."""
    return Chase(script("hunter", settings, **cast)).do("start")


def progress(chase, name="Ash"):
    return chase[name]["position"], chase.data["points"]

"""Small chases in which everyone is a player character, so that no turn passes by itself."""

from tests.table import Chase


def at(rules, cast, script="", settings=""):
    """The cast is "quarry Ash speed=35, hunter Bo". In Feet they go in that order."""
    members = [each.strip() for each in cast.split(", ")]
    scene = "" if "scene=" in settings else "scene=none"
    adding = " ; ".join(f"add {each}" + " pc" * (" npc" not in each) for each in members)
    chase = Chase(f"new {rules} {scene} seed=1 {settings} ; {adding.replace(' npc', '')}")
    if rules == "feet":
        for nth, name in enumerate(chase.session.scope.runners):
            chase.do(f'initiative "{name}" roll={90 - nth}')
    return chase.do(f"start ; {script}")


def feet(cast, script="", settings=""):
    return at("feet", cast, script, settings)


def steps(cast, script="", settings=""):
    return at("steps", cast, script, settings)


def effects(chase, name):
    return [each["effect"] for each in chase[name]["effects"]]


def asked(chase, line):
    """The tests that a command would roll, in order."""
    return [ask.test for ask in chase.session.rehearse(line).requests]

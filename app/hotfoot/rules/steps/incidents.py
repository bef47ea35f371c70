"""The incident that opens each round, and the test that it offers."""

from hotfoot.chase import fates, owing, phrases
from hotfoot.chase.events import OwedSet
from hotfoot.chase.records import Owed
from hotfoot.chase.scene import Obstacle
from hotfoot.chase.state import Runner
from hotfoot.refusal import Refusal
from hotfoot.rules.steps.state import StepsPlay


def roll_another(play: StepsPlay, roll: int | None = None) -> None:
    state = play.state
    if not state.scene or not state.scene.incidents:
        raise Refusal("This chase has no table of incidents. Try: set scene=city")
    if not state.in_play:
        raise Refusal(fates.OVER if state.over else "The chase hasn't started yet.")
    if roll and roll > (faces := state.scene.incident_table.faces):
        raise Refusal(f"This scene's incidents run from 1 to {faces}, not {roll}.")
    if state.offer:
        play.do(OwedSet(tuple(each for each in state.owed if each is not state.offer)))
    roll_incident(play, roll)


def roll_incident(play: StepsPlay, face: int | None = None) -> None:
    state = play.state
    assert state.scene
    incident = play.draw(state.scene.incident_table, "incident", face)
    targets = owing.troubled_by(incident, _hit_by(play, incident)) if incident.tests else []
    owing.owe(play, Owed(incident, tuple([each.id for each in targets]), due="optional"))
    if play.telling:
        terms = phrases.terms(play.referee, state, incident)
        play.tell(
            "{quote}", quote=incident.text, detail=terms, kind="trouble" if targets else "scene"
        )


def _hit_by(play: StepsPlay, incident: Obstacle) -> list[Runner]:
    state = play.state
    running = state.running()
    if incident.hits == "one":
        return [running[play.die(len(running), "target") - 1]]
    if incident.hits == "everyone":
        return running
    pursuits = state.lineup.pursuits
    main = next((each for each in pursuits if each.pursuit is state.main_pursuit), pursuits[0])
    return main.quarry if incident.hits == "quarry" else main.hunters

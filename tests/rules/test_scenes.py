import pytest

from tests.table import Chase

CART = 'text = "A cart."\ntest = "acrobatics"\ndc = 12\n'


@pytest.fixture
def scene(home):
    def write(*incidents, complications=()):
        entries = [f"[[incidents]]\n{each}" for each in incidents]
        entries += [f"[[complications]]\n{each}" for each in complications]
        (home / "scenes").mkdir(parents=True, exist_ok=True)
        path = home / "scenes" / "yard.toml"
        path.write_text("\n".join(['hooks = ["A rope hangs here."]', *entries]))
        return path

    return write


def chase_in_the_yard(script="", rules="steps", seed=1):
    return Chase(f"""
        new {rules} scene=yard seed={seed}
        add quarry Ash pc acrobatics=+2 ; add quarry Bo pc ; add hunter Rex ; start ; {script}
    """)


def hit(chase):
    state = chase.session.state
    return [runner.name for runner in state.owing_runners(state.offer)]


def told(chase, texts):
    return [text for line in chase.log for text in texts if text in line]


def test_the_hooks_are_told_at_the_start_and_the_gm_can_add_more(scene):
    scene()
    chase = chase_in_the_yard('hook "A loose shutter."')
    assert told(chase, ["A rope hangs here."])
    assert chase.snapshot().hooks == ("A rope hangs here.", "A loose shutter.")


def test_each_round_of_steps_opens_with_an_incident(scene):
    scene('text = "All quiet."')
    assert len(told(chase_in_the_yard("skip ; skip ; skip ; skip"), ["All quiet."])) == 3


def test_bands_has_no_incidents(scene):
    scene('text = "All quiet."')
    assert not told(chase_in_the_yard(rules="bands"), ["All quiet."])


@pytest.mark.parametrize("seed", range(3))
def test_a_table_repeats_no_entry_while_it_has_unused_ones(scene, seed):
    texts = [f"Omen {letter}." for letter in "ABCD"]
    scene(*[f'text = "{text}"' for text in texts])
    drawn = told(chase_in_the_yard(" ; ".join(["incident"] * 7), seed=seed), texts)
    assert sorted(drawn[:4]) == sorted(drawn[4:]) == texts


def test_a_typed_roll_picks_the_incident_by_weight(scene):
    scene('text = "Omen A."\nweight = 2', 'text = "Omen B."')
    chase = chase_in_the_yard("incident roll=2 ; incident roll=3")
    assert told(chase, ["Omen A.", "Omen B."])[1:] == ["Omen A.", "Omen B."]
    chase.refuses("incident roll=4")


def test_a_quiet_round_calls_for_no_test(scene):
    scene('text = "All quiet."')
    chase_in_the_yard().refuses("face Ash")


def test_without_a_scene_there_are_no_incidents():
    Chase("new steps scene=none ; add quarry Ash ; add hunter Rex ; start").refuses("incident")


@pytest.mark.parametrize(
    ("hits", "names"),
    [("quarry", ["Ash", "Bo"]), ("hunters", ["Rex"]), ("everyone", ["Ash", "Bo", "Rex"])],
)
def test_an_incident_hits_a_side_or_everyone(scene, hits, names):
    scene(f'{CART}hits = "{hits}"')
    assert hit(chase_in_the_yard()) == names


def test_an_incident_hits_one_of_the_running_at_random(scene):
    scene(f'{CART}hits = "one"')
    chase = chase_in_the_yard("away Bo")
    assert {tuple(hit(chase.do("incident"))) for _ in range(12)} == {("Ash",), ("Rex",)}


def test_failing_the_test_loses_a_step_and_costs_no_turn(scene):
    scene(f'{CART}hits = "quarry"\nfail = "step-"')
    chase = chase_in_the_yard("face Ash,Bo roll=n10,n11")
    assert (chase["Ash"]["position"], chase["Bo"]["position"], chase["Bo"]["acted"]) == (
        3,
        2,
        False,
    )


def test_the_test_can_be_a_save(scene):
    scene('text = "Fumes."\ntest = "con_save"\ndc = 11\nhits = "everyone"\nfail = "step-"')
    chase = chase_in_the_yard("edit Ash con_save=+5 ; condition Ash poisoned ; face Ash roll=n6/n1")
    assert chase["Ash"]["position"] == 3


def test_failing_can_bring_disadvantage_on_the_next_roll_only(scene):
    scene(f'{CART}hits = "quarry"\nfail = "disadvantage"')
    chase = chase_in_the_yard("face Ash roll=3 ; run Ash roll=16/8 ; skip ; skip")
    assert chase["Ash"]["position"] == 3
    assert chase.do("run Ash roll=16/8")["Ash"]["position"] == 4


def test_failing_can_bring_a_condition_for_a_turn(scene):
    scene(f'{CART}hits = "quarry"\nfail = "grappled"')
    chase = chase_in_the_yard("face Ash roll=3")
    assert chase["Ash"]["conditions"] == ["grappled"]
    chase.do("skip Ash")
    assert (chase["Ash"]["conditions"], chase["Ash"]["position"]) == ([], 2)


def test_some_incidents_help(scene):
    scene(f'{CART}hits = "quarry"\nsuccess = "step+"', f'{CART}success = "advantage"')
    chase = chase_in_the_yard("incident roll=1 ; face Ash,Bo roll=12,11")
    assert (chase["Ash"]["position"], chase["Bo"]["position"]) == (4, 3)
    assert chase.do("incident roll=2 ; face Bo roll=12 ; run Bo roll=8/16")["Bo"]["position"] == 4


def test_each_faces_an_incident_once(scene):
    scene(f'{CART}hits = "quarry"')
    chase = chase_in_the_yard("face Ash")
    assert hit(chase) == ["Bo"]
    chase.refuses("face Ash")


def test_an_ignored_test_lapses_at_the_rounds_end(scene):
    scene(f'{CART}hits = "everyone"\nfail = "step-"')
    chase = chase_in_the_yard("set scene=none ; skip")
    assert hit(chase) == ["Ash", "Bo", "Rex"]
    chase.do("skip").refuses("face Ash")
    assert (chase["Ash"]["position"], chase.snapshot().troubles) == (3, ())


def test_a_chase_with_nobody_running_ends_without_an_incident(scene):
    scene(f'{CART}hits = "one"')
    chase = Chase(
        "new steps scene=yard ; add quarry Ash ; add hunter Rex ; status Ash,Rex out ; start"
    )
    assert (chase.data["outcome"], told(chase, ["A cart."])) == ("caught", [])


def test_the_table_gives_a_complication_its_words_and_perhaps_its_effect(scene):
    scene(complications=['text = "Mud."\neffect = "band-"', 'text = "A wall."\nmajor = true'])
    chase = chase_in_the_yard("check Ash,Bo roll=9,n1", rules="bands")
    assert chase["Ash"]["complication"] == {"text": "Mud.", "effect": "band-"}
    assert chase["Bo"]["complication"] == {"text": "A wall.", "effect": "dc+5"}


def test_a_natural_1_is_major_even_on_a_table_with_no_major_entries(scene):
    scene(complications=['text = "Mud."'])
    chase = chase_in_the_yard("check Ash roll=n1", rules="bands")
    assert chase["Ash"]["complication"] == {"text": "Mud.", "effect": "dc+5"}


def test_a_chase_keeps_its_scene_when_the_file_is_deleted(scene):
    path = scene('text = "All quiet."')
    chase = chase_in_the_yard("skip ; skip")
    path.unlink()
    assert len(told(chase.do("undo 3 ; redo 3 ; skip ; skip"), ["All quiet."])) == 3


def test_the_scene_can_change_mid_chase(scene):
    scene('text = "All quiet."')
    chase = Chase("new steps ; add quarry Ash ; add hunter Rex ; skip ; set scene=yard ; skip")
    assert told(chase, ["A rope hangs here.", "All quiet."]) == ["A rope hangs here.", "All quiet."]


def test_a_table_keeps_its_odds_of_a_quiet_row(scene):
    rows = [f'text = "Omen {number}."' for number in range(10)]
    scene(*rows, 'text = "No complication"\nweight = 10')
    chase = chase_in_the_yard(" ; ".join(["incident"] * 399))
    assert 170 <= len(told(chase, ["No complication"])) <= 230


def test_a_row_that_says_nothing_happens_is_never_a_complication(scene):
    scene(complications=['text = "No complication."\nweight = 99', 'text = "Mud."'])
    assert chase_in_the_yard("check Ash roll=3", "bands")["Ash"]["complication"]["text"] == "Mud."


@pytest.mark.parametrize(
    ("hits", "before", "position"),
    [("hunters", "", -1), ("everyone", "", 0), ("everyone", "face Ash", -1), ("quarry", "", 0)],
)
def test_auto_faces_an_incident_that_hits_only_its_side_or_that_anyone_took(
    scene, hits, before, position
):
    scene(f'text = "A wall."\ntest = "arcana"\ndc = 99\nfail = "step-"\nhits = "{hits}"')
    chase = chase_in_the_yard(f"move Ash,Bo +1 ; {before} ; skip ; auto roll=8")
    assert chase["Rex"]["position"] == position

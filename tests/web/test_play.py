"""The game in the page is the game on the desktop."""

import json

import pytest

DUEL = """
rules = "full"
map = '''
.........
.........
.........
.........
.........
'''
unit = [
    { id = "able", side = "allies", class = "infantry", at = [3, 2] },
    { id = "fritz", side = "axis", class = "rifleman", at = [7, 2] },
]
"""
# The camera starts on the soldier.
TILE_4_3, TILE_7_2, NOWHERE = (712, 384), (848, 305), (100, 30)


@pytest.mark.parametrize("rules", ["basic", "full"])
def test_every_action_is_registered(tab, desktop, rules):
    tab.open()
    in_page = tab.page.evaluate("async (rules) => (await import('./bocage.js')).actions(rules)", rules)
    on_desktop = [action["id"] for action in json.loads(desktop("actions", "--rules", rules, "--json"))]
    assert sorted(in_page) == sorted(on_desktop) and len(in_page) > 10


def test_a_desktop_save_is_played_by_clicks_outlasts_the_tab_and_goes_back_with_the_same_dice(tab, desktop):
    (tab.folder / "duel.toml").write_text(DUEL)
    desktop("run", "duel.toml", "--save", "duel.sav")
    tab.open_with("duel.sav")
    tab.choose_continue()
    for place in NOWHERE, TILE_4_3, TILE_7_2:
        tab.click(*place)
    tab.end_turn(2)
    tab.press("F5")

    tab.page.close()
    tab.page = tab.context.new_page()
    tab.open()
    tab.export_file("quicksave.sav")
    tab.choose_continue()
    assert "round 2" in tab.page.title()

    log = desktop("replay", "quicksave.sav")
    assert all(order in log for order in ["able move 4,3", "able shoot fritz", "fritz shoot able"]), log
    desktop("replay", "quicksave.sav", "--verify")


def test_a_link_names_a_mission_and_a_seed_and_the_computer_thinks_in_a_worker(tab, desktop):
    (tab.folder / "on.toml").write_text(f"orders = {['auto hard'] * 10}")

    def played_on(seed):
        tab.open(f"?mission=glider&seed={seed}&difficulty=expert")
        tab.end_turn(2)
        assert tab.page.workers
        tab.press("F5", "Escape")
        tab.export_file("quicksave.sav")
        assert desktop("replay", "quicksave.sav", "--verify").startswith("glider, expert")
        return desktop("run", "on.toml", "--load", "quicksave.sav")

    tab.open_with()
    assert played_on(7) == played_on(7) != played_on(8)


def test_a_campaign_opens_in_spanish_and_is_kept(tab):
    tab.open_with(settings='language = "es"\n')
    tab.open("?mission=campaign:normandy&seed=1")
    tab.open()
    tab.page.click("#open-files")
    assert tab.page.inner_text("dialog h2") == "Exportar e importar"
    assert ".campaign" in tab.page.inner_text("dialog ul")

"""The Windows programs, under Wine."""

import json
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
DUEL = """
map = '''
.........
.........
.........
.........
.........
'''
unit = [
    { id = "able", side = "allies", class = "infantry", at = [3, 2] },
    { id = "fritz", side = "axis", class = "infantry", at = [7, 2], stock = { grenades = 0 } },
]
"""
# The camera starts on the soldier.
TILE_4_3, TILE_7_2, NOWHERE = (712, 384), (848, 305), (100, 30)


@pytest.mark.parametrize("program", ["bocage.exe", "bocage-editor.exe"])
def test_a_program_has_an_icon_and_no_console_and_needs_only_what_windows_has(wine, program):
    headers = wine.run("x86_64-w64-mingw32-objdump", "--private-headers", program).stdout
    assert "(Windows GUI)" in headers
    assert "Entry: ID: 0x00000e" in headers, "it has no icon"
    libraries = re.findall(r"DLL Name: (\S+)", headers)
    assert libraries and not [name for name in libraries if name.startswith("lib")]


def test_every_action_is_registered(wine, linux):
    words = "actions", "--rules", "full", "--json"
    assert json.loads(wine.bocage(*words).stdout) == json.loads(linux(*words))


@pytest.mark.parametrize("mission", ["glider", "stick", "skirmish:3"])
def test_sim_gives_the_same_battles_as_on_linux(wine, linux, mission):
    words = "sim", mission, "--games", "2", "--seed", "5", "--json"
    there, here = json.loads(wine.bocage(*words).stdout), json.loads(linux(*words))
    assert there | {"timings": None} == here | {"timings": None}


def test_bad_input_is_printed(wine):
    refused = wine.bocage("play", "atlantis", check=False)
    assert refused.returncode == 2 and "atlantis" in refused.stderr


def test_a_turn_is_played_saved_and_loaded(wine, linux):
    settings = next(wine.drive.glob("users/*/AppData/Roaming")) / "bocage/config/settings.toml"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text("version = 1\nanimation_speed = 0\nrender_scale = 35\n", newline="\r\n")
    (wine.folder / "duel.toml").write_text(DUEL, newline="\r\n")
    wine.start("wine", "bocage.exe", "play", "duel.toml", "--seed", "1")
    wine.wait_for_title("round 1, your turn")
    for place in NOWHERE, TILE_4_3, TILE_7_2:
        wine.click(*place)
    wine.press("BackSpace")
    wine.wait_for_title("round 2, your turn")
    wine.press("F5")
    save = wine.wait_for("the save", lambda: next(settings.parents[1].glob("data/saves/quicksave.sav"), None))
    log = linux("replay", save)
    assert "able move 4,3" in log and "able shoot fritz" in log
    linux("replay", save, "--verify")

    wine.press("BackSpace")
    wine.wait_for_title("End turn")
    wine.press("Return")
    wine.wait_for_title("round 3, your turn")
    wine.press("F9")
    wine.wait_for_title("round 2, your turn")


def test_the_editor_opens_a_level(wine):
    level = next(wine.drive.glob("users/*/AppData/Roaming")) / "bocage/data/mods/my-mod/levels/mi nivel.rgs"
    level.parent.mkdir(parents=True)
    level.write_bytes((ROOT / "assets/levels/glider.rgs").read_bytes())
    wine.start(
        "wine",
        "bocage-editor.exe",
        "C:/" + level.relative_to(wine.drive).as_posix(),
        stdout=subprocess.DEVNULL,
    )
    wine.wait_for_title("problems 0")

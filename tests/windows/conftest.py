"""Unpacks the Windows zip in a Wine prefix of its own, under a path with spaces and accents."""

import os
import subprocess
import time
import zipfile
from pathlib import Path

import pytest

HERE = Path(__file__).parent


class Wine:
    def __init__(self, prefix, display):
        self.environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith("BOCAGE")},
            "DISPLAY": display,
            "HOME": str(prefix),
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        }
        self.drive = prefix / "drive_c"
        self.folder = self.drive / "Mis juegos" / "a\N{LATIN SMALL LETTER N WITH TILDE}o 1944"
        self.started = []

    def start(self, *words, **options):
        self.started.append(subprocess.Popen(words, env=self.environment, cwd=self.folder, **options))
        return self.started[-1]

    def run(self, *words, check=True):
        options = {"capture_output": True, "encoding": "utf-8", "timeout": 600, "check": check}
        return subprocess.run(words, env=self.environment, cwd=self.folder, **options)

    def bocage(self, *words, check=True):
        return self.run("wine", "bocage.exe", *words, check=check)

    def wait_for(self, what, find):
        end = time.monotonic() + 400
        while not (found := find()):
            assert time.monotonic() < end, f"waited in vain for {what}"
            time.sleep(0.5)
        return found

    def wait_for_title(self, words):
        def title():
            return self.run("xdotool", "getactivewindow", "getwindowname", check=False).stdout

        self.wait_for(f"the title {words!r}", lambda: words in title())

    def click(self, x, y):
        self.run("xdotool", "mousemove", str(x), str(y), "sleep", "2", "click", "1", "sleep", "2")

    def press(self, key):
        self.run("xdotool", "key", key, "sleep", "1")


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    screen = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as server:
        wine = Wine(tmp_path_factory.mktemp("wine"), f":{server.stdout.readline().strip()}")
        try:
            wine.folder.mkdir(parents=True)
            wine.start("openbox", "--config-file", HERE.parent / "src/openbox.xml")
            wine.run("wineboot", "--init")
            shim = wine.drive / "windows/system32/bcryptprimitives.dll"
            if not shim.exists():
                wine.run("x86_64-w64-mingw32-gcc", "-shared", "-o", shim, HERE / "random.c", "-ladvapi32")
            newest = max(Path(os.environ["PACKAGES"]).glob("bocage-*-windows-*.zip"), key=os.path.getmtime)
            with zipfile.ZipFile(newest) as archive:
                for name in "bocage.exe", "bocage-editor.exe":
                    (wine.folder / name).write_bytes(archive.read(f"{newest.stem}/{name}"))
                    # Microsoft's linker gives the main thread 1 MB, and this one twice that.
                    wine.run("x86_64-w64-mingw32-objcopy", "--stack", str(2**20), name)
            yield wine
        finally:
            server.terminate()


@pytest.fixture
def wine(installed):
    yield installed
    installed.run("wineserver", "--kill", check=False)
    installed.run("wineserver", "--wait", check=False)


@pytest.fixture
def linux(tmp_path):
    """Runs this system's game, and gives what it prints."""
    program = Path(os.environ["BOCAGE"]).resolve()
    environment = {**os.environ, "BOCAGE_HOME": str(tmp_path)}
    return lambda *words: subprocess.check_output([program, *words], env=environment, encoding="utf-8")

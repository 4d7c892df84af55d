"""What a player does in the page."""

import io
import os
import shutil
import time

from PIL import Image, ImageChops, ImageStat

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium")
SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
QUICK = "version = 1\nanimation_speed = 0\nrender_scale = 35\n"


def wait_for(what, find, seconds=90):
    end = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < end, f"waited in vain for {what}"
        time.sleep(0.3)
    return found


def difference(a, b):
    """The mean, from 0 to 255."""
    return ImageStat.Stat(ImageChops.difference(a, b).convert("L")).mean[0]


class Tab:
    def __init__(self, context, address, folder):
        self.context, self.address, self.folder = context, address, folder
        self.page = context.new_page()

    def open(self, link=""):
        self.page.goto(self.address + link)
        self.page.locator("#cover").wait_for(state="hidden")

    def wait_for_title(self, words):
        wait_for(f"the title {words!r}", lambda: words in self.page.title())

    def frames(self, count=3):
        for _ in range(count):
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def click(self, x, y):
        self.page.mouse.move(x, y)
        self.frames()
        self.page.mouse.click(x, y)
        self.frames()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.frames()

    def picture(self):
        return Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")

    def close_dialog(self):
        self.page.click("dialog form button")
        self.frames()

    def import_files(self, *names):
        """Gives what the page says of them."""
        self.page.click("#open-files")
        self.page.set_input_files("dialog input", [self.folder / name for name in names])
        said = wait_for("the import", lambda: self.page.inner_text("#imported"))
        self.close_dialog()
        return said

    def export_file(self, name, opener="#open-files"):
        self.page.click(opener)
        with self.page.expect_download() as download:
            self.page.locator("dialog li", has_text=name).get_by_role("button").click()
        download.value.save_as(self.folder / name)
        self.close_dialog()

    def open_with(self, *names, settings=""):
        """Opens the main menu, with some files imported and with settings that suit a software renderer."""
        (self.folder / "settings.toml").write_text(QUICK + settings)
        self.open()
        self.import_files("settings.toml", *names)
        self.open()

    def choose_continue(self):
        self.press("ArrowDown", "Enter")
        self.wait_for_title("your turn")

    def end_turn(self, next_round):
        self.press("Backspace")
        if "End turn" in self.page.title():
            self.press("Enter")
        self.wait_for_title(f"round {next_round}, your turn")

"""The page copes with what browsers do to it."""

import pytest
from tab import CHROMIUM, SOFTWARE_WEBGL, difference, wait_for

FILL_STORAGE = """
for (let size = 1 << 22, count = 0; size; ) {
    try { localStorage.setItem(`other/${count++}`, "x".repeat(size)); } catch { size >>= 1; }
}"""
BLOCK_STORAGE = """
Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });"""
# A headless browser never hides a tab by itself.
SET_VISIBILITY = """(value) => {
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
LISTEN = """
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...times) {
    const samples = this.context.state === "running" ? this.buffer.getChannelData(0) : [];
    window.loudest = Math.max(window.loudest ?? 0, ...samples);
    start.apply(this, times);
};"""


def begin(tab):
    tab.open("?mission=glider&seed=1")
    tab.wait_for_title("your turn")


def test_at_most_15_mb_is_fetched_before_the_menu(tab):
    sizes = []
    tab.context.on("response", lambda response: sizes.append(int(response.headers.get("content-length", 0))))
    tab.page.route("**/late.bin*", lambda route: route.abort())
    tab.open()
    assert 1_000_000 < sum(sizes) <= 15_000_000


def test_the_music_plays_after_a_click(tab):
    tab.page.add_init_script(LISTEN)
    tab.open_with()
    tab.click(900, 600)
    wait_for("a sound", lambda: tab.page.evaluate("window.loudest > 0.01"))


@pytest.mark.parametrize("fault, words", [(FILL_STORAGE, "is full"), (BLOCK_STORAGE, "store nothing")])
def test_a_save_that_cannot_be_stored_is_told_of_and_can_be_exported(tab, desktop, fault, words):
    tab.open_with()
    tab.page.add_init_script(fault)
    begin(tab)
    tab.press("F5")
    assert words in tab.page.inner_text("#warning")
    tab.export_file("quicksave.sav", opener="#warning")
    assert "glider" in desktop("replay", "quicksave.sav")


def test_a_file_that_is_no_save_is_refused(tab):
    (tab.folder / "<b>notes.sav").write_text("notes")
    tab.open()
    said = tab.import_files("<b>notes.sav")
    assert said.startswith("<b>notes.sav") and "not a Bocage save" in said


def test_the_picture_comes_back_after_a_lost_context(tab):
    tab.open_with()
    begin(tab)
    tab.frames(20)
    before = tab.picture()
    context = "document.querySelector('canvas').getContext('webgl2')"
    tab.page.evaluate(f"window.loser = {context}.getExtension('WEBGL_lose_context')")
    tab.page.evaluate("loser.loseContext()")
    tab.page.get_by_text("taken the picture away").wait_for()
    assert difference(before, tab.picture()) > 10
    tab.page.evaluate("loser.restoreContext()")
    wait_for("the same picture", lambda: difference(before, tab.picture()) < 3)
    tab.end_turn(2)


def test_the_canvas_follows_the_window_and_goes_full_screen(tab):
    tab.open_with()
    tab.page.set_viewport_size({"width": 900, "height": 600})
    size = "[document.querySelector('canvas').width, document.querySelector('canvas').height]"
    wait_for("the new size", lambda: tab.page.evaluate(size) == [900, 600])
    tab.page.click("#full-screen")
    wait_for("full screen", lambda: tab.page.evaluate("!!document.fullscreenElement"))


def test_a_dense_screen_gets_all_its_pixels(browser, address):
    dense = ["--force-device-scale-factor=2", "--window-size=700,500", *SOFTWARE_WEBGL]
    with browser.browser_type.launch(executable_path=CHROMIUM, args=dense) as other:
        page = other.new_page(no_viewport=True)
        page.goto(address)
        page.locator("#cover").wait_for(state="hidden", timeout=90_000)
        wait_for(
            "the size", lambda: page.evaluate("document.querySelector('canvas').width == 2 * innerWidth")
        )


def test_a_hidden_tab_saves_its_battle_and_plays_on(tab):
    tab.open_with()
    begin(tab)
    tab.click(100, 30)
    tab.click(700, 270)
    before = tab.page.evaluate("JSON.stringify(localStorage)")
    tab.page.evaluate(SET_VISIBILITY, "hidden")
    wait_for("a save", lambda: tab.page.evaluate("JSON.stringify(localStorage)") != before)
    tab.page.evaluate(SET_VISIBILITY, "visible")
    tab.end_turn(2)


def test_a_browser_with_no_webgl_2_is_told_so(tab):
    tab.page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    tab.page.goto(tab.address)
    assert wait_for("a message", lambda: tab.page.inner_text("#state")).startswith("Bocage needs WebGL 2")


@pytest.mark.parametrize(
    "link, cause", [("mission=atlantis", "atlantis"), ("mission=glider&seed=x", "whole number")]
)
def test_a_bad_link_names_its_fault(tab, link, cause):
    tab.page.goto(f"{tab.address}?{link}")
    assert cause in wait_for("a cause", lambda: tab.page.inner_text("#cause"))

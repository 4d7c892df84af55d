"""Write the interface's icons, and each plugin's into its folder."""

from icons import actions, classes, interface, plugins
from icons.canvas import Canvas
from icons.motifs import Drawing
from paths import ICONS, PLUGINS, write


def render(drawing: Drawing) -> bytes:
    canvas = Canvas()
    drawing(canvas)
    return canvas.png()


def build() -> None:
    for name, drawing in (interface.ICONS | classes.ICONS).items():
        write(ICONS / f"{name}.png", render(drawing))
    for name, drawing in actions.ICONS.items():
        # A folder under plugins/ that holds no crate would break the Cargo workspace.
        if (PLUGINS / name / "Cargo.toml").exists():
            write(PLUGINS / name / "icon.png", render(drawing))
    for crate, drawings in plugins.ICONS.items():
        if (PLUGINS / crate).is_dir():
            for name, drawing in drawings.items():
                write(PLUGINS / crate / "icons" / f"{name}.png", render(drawing))

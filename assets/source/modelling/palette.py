"""The one palette that colours every model.

A colour is the index of a swatch. Each named colour sits in the middle of a ramp of five,
so `STONE - 2` is the darkest stone and `STONE + 2` the lightest.
"""

import io

from PIL import Image

from paths import MODELS, write

COLUMNS = 16
SWATCH_PIXELS = 8
RAMP = 5

_swatches: list[tuple[int, ...]] = []


def _ramp(code: str) -> int:
    """Add five shades of a colour: the dark ones cooler, the light ones warmer."""
    for step in range(-2, 3):
        gains = (1.15**step, 1.13**step, 1.09**step)
        _swatches.append(
            tuple(
                min(255, round(value * gain)) for value, gain in zip(bytes.fromhex(code), gains, strict=True)
            )
        )
    return len(_swatches) - 3


SKIN = _ramp("dfa57c")
KHAKI = _ramp("d4b574")
OLIVE = _ramp("77733a")
DRAB = _ramp("7d6238")
WEBBING = _ramp("d6c492")
FIELD_GREY = _ramp("5b6d8a")
CHARCOAL = _ramp("404a5e")
LEATHER = _ramp("6e4228")
BLACK = _ramp("25262b")
STEEL = _ramp("484d55")
ZINC = _ramp("939a9e")
BRASS = _ramp("dcaa3c")
WHITE = _ramp("ece8dc")
MEDIC_GREEN = _ramp("22a060")
WALNUT = _ramp("94522a")
WOOD = _ramp("ad8150")
TIMBER = _ramp("5e432e")
WEATHERED = _ramp("94836a")
BARK = _ramp("6b5038")
LEAF = _ramp("4f8034")
HEDGE = _ramp("3f6d32")
LIME = _ramp("7ba03c")
GRASS = _ramp("73964a")
EARTH = _ramp("75603f")
SOOT = _ramp("3b332b")
STONE = _ramp("b0a284")
LIMESTONE = _ramp("dccfab")
GRANITE = _ramp("8c8a80")
PLASTER = _ramp("e2cfa2")
SLATE = _ramp("546178")
BRICK = _ramp("ac5638")
TEAL = _ramp("3f8384")
GLASS = _ramp("2c3e52")
STRAW = _ramp("d6ad52")
BURLAP = _ramp("bda273")
CANVAS = _ramp("a09462")
ARMY = _ramp("676c3e")
RUST = _ramp("86492d")
RED = _ramp("cf3f2e")
YELLOW = _ramp("f0c93e")
VIOLET = _ramp("8e7fd0")
WATER = _ramp("5c98ae")
SNOW = _ramp("ffffff")


def shade(colour: int, steps: int) -> int:
    """Lighten or darken a colour without leaving its ramp."""
    darkest = colour - colour % RAMP
    return max(darkest, min(darkest + RAMP - 1, colour + steps))


def rgb(colour: int) -> tuple[int, ...]:
    return _swatches[colour]


def uv(colour: int) -> tuple[float, float]:
    row, column = divmod(colour, COLUMNS)
    return (column + 0.5) / COLUMNS, (row + 0.5) / COLUMNS


def png() -> bytes:
    image = Image.new("RGBA", (COLUMNS, COLUMNS), "white")
    for index, swatch in enumerate(_swatches):
        image.putpixel((index % COLUMNS, index // COLUMNS), swatch)
    side = COLUMNS * SWATCH_PIXELS
    data = io.BytesIO()
    image.resize((side, side), Image.Resampling.NEAREST).save(data, "PNG", optimize=True)
    return data.getvalue()


def build() -> None:
    write(MODELS / "palette.png", png())

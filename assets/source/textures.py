"""The pictures that particles and glowing things are drawn with."""

import io
import math

from PIL import Image, ImageDraw

from paths import MODELS, write

SIDE, OVERSAMPLING = 64, 4
# Each facet's reach, as a share of the picture, and its brightness. Fyrox takes a particle's alpha from red.
FACETS = ((0.47, 255), (0.43, 250), (0.48, 243), (0.44, 238), (0.47, 240), (0.42, 246), (0.46, 252))


def _puff() -> Image.Image:
    side = SIDE * OVERSAMPLING
    image = Image.new("RGB", (side, side))
    turns = [math.tau * index / len(FACETS) for index in range(len(FACETS))]
    rim = [
        (side * (0.5 + reach * math.cos(turn)), side * (0.5 + reach * math.sin(turn)))
        for (reach, _), turn in zip(FACETS, turns, strict=True)
    ]
    for index, (_, shade) in enumerate(FACETS):
        ImageDraw.Draw(image).polygon([(side * 0.45, side * 0.42), rim[index - 1], rim[index]], (shade,) * 3)
    return image.reduce(OVERSAMPLING)


def build() -> None:
    for name, image in (("puff", _puff()), ("white", Image.new("RGB", (4, 4), "white"))):
        data = io.BytesIO()
        image.convert("RGBA").save(data, "PNG", optimize=True)
        write(MODELS / "effects" / f"{name}.png", data.getvalue())

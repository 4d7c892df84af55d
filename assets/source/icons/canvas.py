"""A supersampled drawing surface, 64 units square with Y down. Angles are degrees clockwise from +X."""

import cmath
import io
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

from PIL import Image, ImageDraw

SIZE, SUPERSAMPLING = 64, 8
MIDDLE = complex(SIZE / 2, SIZE / 2)

Point = tuple[float, float]


def polar(x: float, y: float, radius: float, angle: float) -> Point:
    return x + radius * math.cos(math.radians(angle)), y + radius * math.sin(math.radians(angle))


def arc(x: float, y: float, radius: float, start: float = 0, end: float = 360) -> list[Point]:
    return [polar(x, y, radius, start + (end - start) * step / 48) for step in range(49)]


def symmetric(*right: Point) -> list[Point]:
    """Complete an outline from its right half."""
    return [*right, *((SIZE - x, y) for x, y in reversed(right))]


class Canvas:
    def __init__(self) -> None:
        self._image = Image.new("L", (SIZE * SUPERSAMPLING,) * 2)
        self._ink = 255
        self._factor, self._offset = complex(1), complex(0)

    @contextmanager
    def erasing(self) -> Iterator[None]:
        self._ink = 255 - self._ink
        yield
        self._ink = 255 - self._ink

    @contextmanager
    def moved(self, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1) -> Iterator[None]:
        """Turn and scale what is drawn about the middle, then shift it."""
        saved = self._factor, self._offset
        factor = cmath.rect(scale, math.radians(turn))
        self._offset += self._factor * (MIDDLE * (1 - factor) + complex(x, y))
        self._factor *= factor
        yield
        self._factor, self._offset = saved

    def fill(self, points: Sequence[Point]) -> None:
        placed = [(complex(*point) * self._factor + self._offset) * SUPERSAMPLING for point in points]
        ImageDraw.Draw(self._image).polygon([(point.real, point.imag) for point in placed], fill=self._ink)

    def rect(self, left: float, top: float, right: float, bottom: float) -> None:
        self.fill([(left, top), (right, top), (right, bottom), (left, bottom)])

    def disc(self, x: float, y: float, radius: float) -> None:
        self.fill(arc(x, y, radius))

    def stroke(self, points: Sequence[Point], width: float, closed: bool = False) -> None:
        for a, b in pairwise([*points, points[0]] if closed else points):
            heading = math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))
            self.fill(
                [
                    *arc(*a, width / 2, heading + 90, heading + 270),
                    *arc(*b, width / 2, heading - 90, heading + 90),
                ]
            )

    def arrowhead(self, base: Point, heading: float, size: float) -> None:
        self.fill(
            [polar(*base, size * reach, heading + turn) for turn, reach in ((-90, 1), (0, 1.3), (90, 1))]
        )

    def png(self) -> bytes:
        # White even where it is clear, so that filtering leaves no dark fringe.
        image = Image.new("RGBA", (SIZE, SIZE), "white")
        image.putalpha(self._image.reduce(SUPERSAMPLING))
        data = io.BytesIO()
        image.save(data, "PNG", optimize=True)
        return data.getvalue()

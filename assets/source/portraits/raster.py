"""Draws flat-shaded triangles without perspective, the same on every run."""

from collections.abc import Iterable

import numpy as np
from mathutils import Matrix, Vector
from numpy.typing import NDArray
from PIL import Image

from modelling import palette
from modelling.mesh import Triangle

# Towards the light, in the picture's own axes.
KEY_LIGHT = Vector((-0.45, 0.55, 0.7)).normalized()
AMBIENT, DIRECT = 0.62, 0.55


def _side(a: Vector, b: Vector, x: NDArray[np.float64], y: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x))


def draw(triangles: Iterable[Triangle], view: Matrix, size: int) -> Image.Image:
    """`view` puts what is to be seen between -1 and 1 in X and Y, with +Z towards the eye."""
    pixels, depths = np.zeros((size, size, 4), np.uint8), np.full((size, size), -np.inf)
    centres = (np.arange(size) + 0.5) * 2 / size - 1
    for triangle in triangles:
        a, b, c = (view @ corner for corner in triangle.corners)
        normal = (b - a).cross(c - a)
        if normal.z <= 0:
            continue
        columns, rows = (
            slice(*np.searchsorted(centres, (min(span), max(span))))
            for span in ((a.x, b.x, c.x), (a.y, b.y, c.y))
        )
        x, y = np.meshgrid(centres[columns], centres[rows])
        depth = a.z - (normal.x * (x - a.x) + normal.y * (y - a.y)) / normal.z
        seen = (_side(a, b, x, y) >= 0) & (_side(b, c, x, y) >= 0) & (_side(c, a, x, y) >= 0)
        seen &= depth > depths[rows, columns]
        light = AMBIENT + DIRECT * max(0, normal.normalized().dot(KEY_LIGHT))
        colour = [min(255, round(channel * light)) for channel in palette.rgb(triangle.colour)]
        depths[rows, columns][seen], pixels[rows, columns][seen] = depth[seen], (*colour, 255)
    return Image.fromarray(pixels[::-1])

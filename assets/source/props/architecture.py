"""The parts that buildings share. Those that hang on a wall face +Z."""

import math
from collections.abc import Callable
from typing import NamedTuple

from modelling import palette as c
from modelling.mesh import Mesh, Point
from props.parts import PROUD, boarding, course, faces, fleck, masonry, sides


class Shell(NamedTuple):
    width: float
    depth: float
    eave: float
    ridge: float

    def gable(self, y: float) -> float:
        """The width of an end wall at a height."""
        return self.depth * min(1, (self.ridge - y) / (self.ridge - self.eave))

    def top(self, offset: float) -> float:
        """The height of an end wall at a distance from its middle."""
        return self.ridge - (self.ridge - self.eave) * abs(offset) * 2 / self.depth


def walls(m: Mesh, shell: Shell, colour: int) -> None:
    half = shell.depth / 2
    with m.at(yaw=90):
        m.prism(
            [(-half, 0), (half, 0), (half, shell.eave), (0, shell.ridge), (-half, shell.eave)],
            shell.width,
            colour,
        )


def roof(m: Mesh, shell: Shell, colour: int, ridge: int, tile: float = 0.5, overhang: float = 0.26) -> None:
    """Courses of tiles, each lifted at its lower edge so that it catches the light."""
    pitch = math.atan2(shell.ridge - shell.eave, shell.depth / 2)
    slope, half = (shell.depth / 2 + overhang) / math.cos(pitch), shell.width / 2 + overhang
    rows = round(slope / (tile * 0.8))
    for yaw in (0, 180):
        with m.at((0, shell.ridge + 0.06, 0), yaw, math.degrees(pitch)):
            m.box((0, -0.06, slope / 2 - 0.02), (2 * half - 0.02, 0.12, slope - 0.04), c.TIMBER)
            for row in range(rows):
                top, bottom = slope * row / rows, slope * (row + 1) / rows
                for left, right in course(m, -half, half, tile, row):
                    lift, low = 0.06 + m.spread(0.012), bottom - m.random.uniform(0, 0.04)
                    paint = m.vary(colour) if m.random.random() > 0.06 else c.shade(colour, 2)
                    lip: list[Point] = [(left, lift, low), (right, lift, low)]
                    m.face([*lip, (right, 0.012, top - 0.05), (left, 0.012, top - 0.05)], paint)
                    m.face([(left, 0, low), (right, 0, low), *lip[::-1]], c.shade(colour, -2))
    for left, right in course(m, -half, half, 0.6, 0):
        y = shell.ridge + 0.07
        m.tube((left, y, 0), (right, y, 0), 0.14, m.vary(ridge), sides=5, taper=0.85)


def window(
    m: Mesh, x: float, y: float, height: float = 1.05, flowers: bool = False, shutters: int = c.TEAL
) -> None:
    with m.at((x, y, 0)):
        m.box((0, 0, 0), (0.92, height + 0.1, 0.08), c.WHITE)
        for _ in m.mirrored():
            for row in (-1, 0, 1):
                m.panel((0.19, row * height * 0.32, 0.04 + PROUD), 0.32, height * 0.27, c.GLASS + row + 1)
            m.box((0.65, 0, 0.05), (0.38, height + 0.05, 0.07), shutters)
            for row in (-1, 1):
                m.panel(
                    (0.65, row * height * 0.24, 0.085 + PROUD), 0.26, height * 0.36, c.shade(shutters, -1)
                )
        m.box((0, height / 2 + 0.15, 0.02), (1.1, 0.22, 0.1), c.LIMESTONE)
        m.box((0, -height / 2 - 0.09, 0.06), (1.1, 0.11, 0.24), c.LIMESTONE)
        if flowers:
            m.blob((0, -height / 2 + 0.04, 0.16), (0.52, 0.15, 0.14), m.sunlit(c.LEAF), sides=6)
            for i in range(5):
                fleck(m, (i * 0.17 - 0.34, 0.12 - height / 2, 0.2), 0.09, c.RED + i % 2)


def chimney(m: Mesh, x: float, y: float) -> None:
    with m.at((x, y, 0)):
        m.box((0, 0.1, 0), (0.6, 1.5, 1.0), c.STONE - 2)
        for width in sides(m, 0.6, 1.0):
            masonry(m, width, -0.4, 0.85)
        m.box((0, 0.92, 0), (0.78, 0.15, 1.18), c.LIMESTONE - 1)
        for z in (-0.25, 0.25):
            m.tube((0, 1.0, z), (0, 1.38, z), 0.16, c.BRICK + 1, taper=0.8, ends=(None, c.SOOT - 2))


def dormer(m: Mesh, x: float, y: float, z: float) -> None:
    with m.at((x, y, z - 0.7)):
        with m.at(yaw=90):
            shell = Shell(1.4, 0.95, 0.85, 1.25)
            walls(m, shell, c.LIMESTONE - 1)
            roof(m, shell, c.SLATE, c.BRICK, 0.45, 0.14)
        for _ in m.mirrored():
            m.panel((0.16, 0.52, 0.7 + PROUD), 0.26, 0.56, c.GLASS + 1)


def ends(m: Mesh, shell: Shell, decorate: Callable[[], None]) -> None:
    with m.at(yaw=90):
        for _ in faces(m, shell.width):
            decorate()


def timber(
    m: Mesh, start: tuple[float, float], end: tuple[float, float], width: float, depth: float = 0.08
) -> None:
    # The beam's own frame keeps X level, which for a leaning timber is its depth.
    size = (width, depth) if start[0] == end[0] else (depth, width)
    m.beam((*start, 0), (*end, 0), *size, m.vary(c.TIMBER), capped=False)


def half_timbering(m: Mesh, width: float, top: Callable[[float], float], eave: float) -> None:
    """Close studs over a stone footing, braced at the corners."""
    half, studs = width / 2, round(width / 0.52)
    m.box((0, 0.4, -0.05), (width + 0.1, 0.8, 0.2), c.STONE - 2)
    with m.at((0, 0, 0.05)):
        masonry(m, width + 0.1, 0, 0.8, 0.66)
    for i in range(1, studs):
        x = width * i / studs - half
        timber(m, (x, 0.8), (x, top(x) - 0.05), 0.14)
    for y in (0.88, 2.25, eave - 0.1):
        timber(m, (-half, y), (half, y), 0.18, 0.15)
    m.box((half - 0.06, (eave + 0.8) / 2, -0.06), (0.28, eave - 0.8, 0.28), c.TIMBER)
    for _ in m.mirrored():
        timber(m, (half - 0.1, 2.25), (half - 1.3, 0.9), 0.16, 0.115)
        timber(m, (half - 0.1, 2.25), (half - 1.1, eave - 0.1), 0.16, 0.115)


def quoins(m: Mesh, width: float, courses: int, colour: int = c.LIMESTONE - 1) -> None:
    """Long and short corner stones up both ends of a wall."""
    for _ in m.mirrored():
        for i in range(courses):
            long, short = (0.7, 0.4) if i % 2 else (0.4, 0.7)
            centre = (width / 2 + 0.04 - long / 2, 0.66 + i * 0.53, 0.04 - short / 2)
            m.box(centre, (long, 0.5, short), m.vary(colour))


def plinth(m: Mesh, shell: Shell) -> None:
    m.box((0, 0.2, 0), (shell.width + 0.14, 0.4, shell.depth + 0.14), c.GRANITE - 1)


def doorway(m: Mesh, x: float) -> None:
    with m.at((x, 0, 0)):
        m.box((0, 1.2, 0), (1.6, 2.4, 0.17), c.LIMESTONE)
        m.box((0, 0.08, 0.15), (1.8, 0.16, 0.38), c.GRANITE + 1)
        boarding(m, 0, 1.16, 2.05, 0.085 + PROUD)


def arch(width: float, bottom: float, top: float) -> list[tuple[float, float]]:
    """The outline of a pointed opening, anticlockwise."""
    half = width / 2
    right = [(half, bottom), (half, top - width * 0.75), (half * 0.68, top - width * 0.3)]
    return [*right, (0, top), *((-x, y) for x, y in reversed(right))]


def lancet(m: Mesh, x: float, bottom: float, top: float, width: float, paint: int = c.GLASS + 1) -> None:
    with m.at((x, 0, 0)):
        m.prism(arch(width + 0.3, bottom - 0.15, top + 0.2), 0.14, c.LIMESTONE)
        m.face([(a, b, 0.07 + PROUD) for a, b in arch(width, bottom, top)], paint)

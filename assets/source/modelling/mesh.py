"""A flat-shaded triangle mesh and the solids that it is built from. Angles are in degrees."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple

from mathutils import Euler, Matrix, Quaternion, Vector, geometry

from modelling.palette import shade

Point = Sequence[float]
# A swatch, or a function that picks one from a face's centre and normal.
Paint = int | Callable[[Vector, Vector], int]

ORIGIN = (0.0, 0.0, 0.0)


class Triangle(NamedTuple):
    corners: tuple[Vector, ...]
    normal: Vector
    colour: int
    bone: str


def rotation(yaw: float = 0, pitch: float = 0, roll: float = 0) -> Quaternion:
    """Positive yaw turns +Z towards +X, pitch turns +Z down, and roll turns +X up."""
    return Euler([math.radians(angle) for angle in (pitch, yaw, roll)], "ZXY").to_quaternion()


def circle(sides: int, radius: float = 1.0) -> list[tuple[float, float]]:
    """A regular polygon with a flat side on its second axis."""
    angles = [math.tau * (side + 0.5) / sides for side in range(sides)]
    return [(radius * math.sin(angle), radius * math.cos(angle)) for angle in angles]


def slab(y: float, width: float, depth: float, bevel: float = 0.3, x: float = 0, z: float = 0) -> list[Point]:
    """A level ring for `Mesh.loft`: a rectangle whose corners are cut by a share of its shorter side."""
    w, d, cut = width / 2, depth / 2, bevel * min(width, depth)
    half = [(w - cut, d), (w, d - cut), (w, cut - d), (w - cut, -d)] if bevel else [(w, d), (w, -d)]
    return [(x + sign * a, y, z + sign * b) for sign in (1, -1) for a, b in half]


def _centre(points: Sequence[Vector]) -> Vector:
    return sum(points, Vector()) / len(points)


def _volume(polygons: Sequence[Sequence[Vector]]) -> float:
    return sum(p[0].dot(a.cross(b)) for p in polygons for a, b in pairwise(p[1:]))


class Mesh:
    def __init__(self, name: str) -> None:
        self.name = name
        self.triangles: list[Triangle] = []
        # Where each moving part of a prop turns, by the name of its bone.
        self.pivots: dict[str, Point] = {}
        # Seeded by name, so that a change to one model leaves the others alone.
        self.random = random.Random(name)
        self._matrix = Matrix.Identity(4)
        self._bone = ""

    @contextmanager
    def at(
        self,
        position: Point = ORIGIN,
        yaw: float = 0,
        pitch: float = 0,
        roll: float = 0,
        scale: float | Point = 1.0,
        bone: str = "",
    ) -> Iterator[None]:
        """Build in a local frame, optionally bound to a bone. A negative scale mirrors."""
        saved = self._matrix, self._bone
        size = scale if isinstance(scale, Sequence) else (scale,) * 3
        self._matrix = self._matrix @ Matrix.LocRotScale(Vector(position), rotation(yaw, pitch, roll), size)
        self._bone = bone or self._bone
        yield
        self._matrix, self._bone = saved

    def mirrored(self, axis: str = "x") -> Iterator[int]:
        """Run a loop's body twice, mirrored the second time."""
        for sign in (1, -1):
            with self.at(scale=[sign if name == axis else 1 for name in "xyz"]):
                yield sign

    def detach(self, bone: str) -> "Mesh":
        """Take a moving part's triangles out, into a mesh whose origin is the part's pivot."""
        part, pivot = Mesh(bone), Vector(self.pivots[bone])
        own = (triangle for triangle in self.triangles if triangle.bone == bone)
        part.triangles = [t._replace(corners=tuple(corner - pivot for corner in t.corners)) for t in own]
        self.triangles = [triangle for triangle in self.triangles if triangle.bone != bone]
        return part

    def spread(self, amount: float) -> float:
        return self.random.uniform(-amount, amount)

    def vary(self, colour: int) -> int:
        return shade(colour, self.random.choice((-1, 0, 0, 1)))

    def mottled(self, colour: int) -> Paint:
        return lambda _centre, _normal: self.vary(colour)

    def sunlit(self, colour: int) -> Paint:
        """Lighter on top and darker underneath, which gives foliage depth under any light."""
        return lambda _centre, normal: shade(colour, round(normal.y * 1.7 - 0.4 + self.spread(0.55)))

    def face(self, points: Sequence[Point], paint: Paint) -> None:
        """One polygon, anticlockwise as seen from its front."""
        corners: list[Vector] = []
        for point in points:
            corner = self._matrix @ Vector(point)
            if all((corner - other).length > 1e-5 for other in corners):
                corners.append(corner)
        if len(corners) < 3:
            return
        if self._matrix.is_negative:
            corners.reverse()
        facing = geometry.normal(corners)
        colour = paint(_centre(corners), facing) if callable(paint) else paint
        for indices in geometry.tessellate_polygon([corners]):
            a, b, c = (corners[index] for index in indices)
            normal = (b - a).cross(c - a)
            if normal.length < 1e-7:
                continue
            if normal.dot(facing) < 0:
                b, c, normal = c, b, -normal
            self.triangles.append(Triangle((a, b, c), normal.normalized(), colour, self._bone))

    def sheet(self, points: Sequence[Point], paint: Paint, back: Paint | None = None) -> None:
        """A polygon seen from both sides."""
        self.face(points, paint)
        # The two sides stand a hair apart, or they would shadow each other.
        with self.at(geometry.normal(points) * -0.004):
            self.face(points[::-1], paint if back is None else back)

    def panel(self, centre: Point, width: float, height: float, paint: Paint) -> None:
        """A rectangle that faces +Z."""
        x, y, z = centre
        corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        self.face([(x + a * width / 2, y + b * height / 2, z) for a, b in corners], paint)

    def loft(
        self,
        rings: Sequence[Sequence[Point]],
        paint: Paint | Sequence[Paint],
        ends: tuple[Paint | None, Paint | None] | None = None,
    ) -> None:
        """Skin rings of equal length, facing outwards whichever way they run.

        `paint` may give one paint per band. `ends` paints the two caps; None in it leaves that cap open.
        """
        loops = [[Vector(point) for point in ring] for ring in rings]
        bands = list(paint) if isinstance(paint, Sequence) else [paint] * (len(loops) - 1)
        first, last = ends or (bands[0], bands[-1])
        faces: list[tuple[list[Vector], Paint | None]] = [(loops[0][::-1], first), (loops[-1], last)]
        for (low, high), band in zip(pairwise(loops), bands, strict=True):
            faces += [([low[i - 1], low[i], high[i], high[i - 1]], band) for i in range(len(low))]
        direction = 1 if _volume([polygon for polygon, _ in faces]) >= 0 else -1
        for polygon, colour in faces:
            if colour is not None:
                self.face(polygon[::direction], colour)

    def box(self, centre: Point, size: Point, paint: Paint, taper: float = 1.0, bevel: float = 0) -> None:
        (x, y, z), (width, height, depth) = centre, size
        bottom = slab(y - height / 2, width, depth, bevel, x, z)
        self.loft([bottom, slab(y + height / 2, width * taper, depth * taper, bevel, x, z)], paint)

    @contextmanager
    def along(self, start: Point, end: Point) -> Iterator[float]:
        """Build in a frame whose Y runs from `start` to `end` and whose X is level. Yields the distance."""
        way = Vector(end) - Vector(start)
        yaw = math.degrees(math.atan2(way.x, way.z))
        with self.at(start, yaw, math.degrees(math.atan2(math.hypot(way.x, way.z), way.y))):
            yield way.length

    def beam(
        self, start: Point, end: Point, width: float, depth: float, paint: Paint, capped: bool = True
    ) -> None:
        with self.along(start, end) as length:
            rings = [slab(y, width, depth, 0) for y in (0, length)]
            self.loft(rings, paint, None if capped else (None, None))

    def lathe(
        self,
        profile: Sequence[tuple[float, float]],
        sides: int,
        paint: Paint | Sequence[Paint],
        ends: tuple[Paint | None, Paint | None] | None = None,
        rough: float = 0,
    ) -> None:
        """Turn (radius, height) pairs about Y. `rough` dents the rings by that share of their radius."""
        rings = []
        for radius, y in profile:
            dent = rough * radius
            rings.append(
                [
                    (x + self.spread(dent), y + (self.spread(dent / 2) if y else 0), z + self.spread(dent))
                    for x, z in circle(sides, radius)
                ]
            )
        self.loft(rings, paint, ends)

    def tube(
        self,
        start: Point,
        end: Point,
        radius: float,
        paint: Paint,
        sides: int = 6,
        taper: float = 1.0,
        ends: tuple[Paint | None, Paint | None] | None = None,
    ) -> None:
        with self.along(start, end) as length:
            self.lathe([(radius, 0), (radius * taper, length)], sides, paint, ends)

    def prism(self, outline: Sequence[tuple[float, float]], depth: float, paint: Paint, z: float = 0) -> None:
        """Extrude an XY outline along Z."""
        self.loft([[(x, y, z + side * depth / 2) for x, y in outline] for side in (-1, 1)], paint)

    def blob(
        self, centre: Point, radii: Point, paint: Paint, sides: int = 5, rings: int = 2, rough: float = 0.1
    ) -> None:
        """A lumpy ball of 2 * sides * rings triangles."""
        turn = self.random.random()

        def vertex(ring: int, step: float) -> Vector:
            polar, around = math.pi * ring / (rings + 1), math.tau * (step + turn - ring / 2) / sides
            unit = (math.sin(polar) * math.sin(around), -math.cos(polar), math.sin(polar) * math.cos(around))
            return Vector(centre) + Vector(unit) * Vector(radii) * (1 + self.spread(rough))

        loops = [[vertex(ring, step) for step in range(sides)] for ring in range(1, rings + 1)]
        loops = [[vertex(0, 0)] * sides, *loops, [vertex(rings + 1, 0)] * sides]
        for low, high in pairwise(loops):
            for i in range(sides):
                self.face([low[i - 1], low[i], high[i]], paint)
                self.face([low[i - 1], high[i], high[i - 1]], paint)

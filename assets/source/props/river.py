"""A stone bridge, and what grows and floats beside it. The water lies level with the ground."""

from itertools import pairwise

from modelling import palette as c
from modelling.mesh import Mesh, Point, circle, slab
from props.catalogue import EDGE, HEDGE, SCATTER, TREE, WORKS, prop, tiles
from props.parts import PROUD, course, faces, masonry, tuft


@prop(EDGE)
def parapet(m: Mesh) -> None:
    """The crown of an arch shows on the -Z side, towards the water."""
    m.box((0, 0.47, 0), (2, 0.94, 0.44), c.STONE - 2)
    for _ in faces(m, 0.44):
        masonry(m, 2, 0, 0.94)
    for left, right in course(m, -1, 1, 0.66, 0):
        m.box(
            ((left + right) / 2, 1.0, 0),
            (right - left - 0.02, 0.16, 0.6),
            m.vary(c.LIMESTONE - 1),
            taper=0.94,
        )
    with m.at((0, 0, -0.22), yaw=180):
        for width, height, out, paint in ((0.95, 0.8, 2, c.LIMESTONE - 1), (0.74, 0.6, 3, c.GLASS - 2)):
            crown = [(-x * width, y * height, out * PROUD) for x, y in circle(14) if y > -0.01]
            m.face(sorted(crown, reverse=True), paint)


@prop()
def bridge_pier(m: Mesh) -> None:
    """A cutwater, which points to -Z."""

    def ring(y: float, size: float) -> list[Point]:
        return [
            (x * size, y, z * size)
            for x, z in ((-0.42, 0.3), (0.42, 0.3), (0.42, -0.35), (0, -0.95), (-0.42, -0.35))
        ]

    m.loft(
        [ring(0, 1.04), ring(0.25, 1), ring(0.55, 1), ring(0.85, 0.95), ring(1.1, 0.4)],
        [c.OLIVE - 1, *[m.mottled(c.STONE)] * 3],
    )
    levels = ((0, 0.66), (1.25, 0.66), (1.25, 0.8), (1.38, 0.8), (1.6, 0))
    m.loft([slab(y, side, side, 0) for y, side in levels], c.LIMESTONE - 1)


@prop(budget=HEDGE)
def reeds(m: Mesh) -> None:
    for x, z in circle(4, 0.4):
        x, z, height = x + m.spread(0.15), z + m.spread(0.15), 1.0 + m.spread(0.2)
        tuft(m, x, z, height * 0.9, c.LIME - 1, 4)
        m.tube((x, 0, z), (x, height, z), 0.025, c.STRAW - 1, sides=3, ends=(None, None))
        m.tube((x, height, z), (x, height + 0.22, z), 0.055, c.LEATHER, sides=3)


@prop(budget=SCATTER)
def lilies(m: Mesh) -> None:
    for i, (x, z) in enumerate(circle(5, 0.5)):
        x, z = x + m.spread(0.15), z + m.spread(0.15)
        m.face(
            [(x + a, 0.03 + i * 0.003, z + b) for a, b in circle(7, 0.22 + m.spread(0.06))],
            m.vary(c.LEAF + 1),
        )
        if i % 3 == 0:
            with m.at((x, 0.05, z)):
                m.lathe([(0.1, 0), (0, 0.1)], 5, c.WHITE + 1, (None, None))


@prop(tiles(2, 1))
def boat(m: Mesh) -> None:
    def ring(y: float, size: float) -> list[Point]:
        side = ((-1.5, 0.42), (-0.6, 0.62), (0.6, 0.56), (1.3, 0.3), (1.75, 0.02))
        return [(x * size, y, z * size) for x, z in (*side, *((x, -z) for x, z in reversed(side)))]

    rings = [ring(0, 0.8), ring(0.3, 0.97), ring(0.42, 1), ring(0.42, 0.9), ring(0.08, 0.75)]
    m.loft(rings, [c.TEAL, c.WHITE, c.WOOD + 1, c.WOOD - 1], (None, c.TIMBER + 1))
    for x, width in ((-1.0, 0.9), (0.2, 1.0)):
        m.box((x, 0.3, 0), (0.3, 0.05, width), c.WOOD + 1)
    m.beam((-0.9, 0.36, 0.2), (1.1, 0.48, -0.4), 0.07, 0.05, c.STRAW)


@prop(tiles(1.6, 1.6), TREE)
def willow(m: Mesh) -> None:
    trunk = [(0.45, 0), (0.28, 0.4), (0.24, 1.4), (0.34, 2.4)]
    m.lathe(trunk, 7, m.mottled(c.BARK), rough=0.12)
    m.blob((0, 3.2, 0), (1.05, 0.8, 1.05), m.sunlit(c.LIME), sides=8, rings=3)
    for x, z in circle(9, 0.98):
        m.blob((x, 2.5 + m.spread(0.2), z), (0.42, 1.0, 0.42), m.sunlit(c.LIME - 1), sides=5, rings=3)


@prop(EDGE)
def handrail(m: Mesh) -> None:
    """The side of a footbridge, boarded to the waist."""
    for x in (-1, 1):
        m.box((x, 0.55, 0), (0.2, 1.1, 0.2), c.TIMBER + 1)
    for low, high in pairwise((0.1, 0.38, 0.66, 0.94)):
        m.box((0, (low + high) / 2, 0), (1.9, high - low - 0.07, 0.07), m.vary(c.WOOD - 1))


@prop(tiles(2, 1), WORKS, underside=True)
def mill_wheel(m: Mesh) -> None:
    """It stands in the water, and its axle runs to a wall at +Z."""
    hub, radius = 1.35, 1.75
    m.pivots["wheel"] = (0, hub, 0)
    with m.at(bone="wheel"):
        m.tube((0, hub, -0.3), (0, hub, 1), 0.2, c.TIMBER)
        rim = [(x, hub + y) for x, y in circle(12, radius - 0.15)]
        for z in (-0.1, 0.6):
            for (ax, ay), (bx, by) in pairwise([*rim, rim[0]]):
                m.tube((ax, ay, z), (bx, by, z), 0.11, m.vary(c.TIMBER + 1), sides=4, ends=(None, None))
            for x, y in rim[::2]:
                m.tube((0, hub, z), (x, y, z), 0.07, c.WOOD, sides=4, ends=(None, None))
        for paddle in range(12):
            with m.at((0, hub, 0.25), roll=paddle * 30):
                m.box((0, radius - 0.15, 0), (0.07, 0.55, 0.86), m.vary(c.WOOD - 1))
    for x in (-1.3, 1.3):
        m.blob((x, 0, 0.25), (0.55, 0.14, 0.6), c.WHITE, sides=6)

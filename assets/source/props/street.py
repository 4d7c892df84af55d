"""What stands in a town's streets and rooms."""

from itertools import pairwise

from modelling import palette as c
from modelling.mesh import Mesh, circle
from props.catalogue import VEHICLE, prop, tiles
from props.parts import PROUD, fleck, trestle


@prop(tiles(2, 2), VEHICLE)
def fountain(m: Mesh) -> None:
    stone, coping = m.mottled(c.STONE), m.mottled(c.LIMESTONE)
    basin = [
        (1.98, 0),
        (1.98, 0.15),
        (1.8, 0.16),
        (1.8, 0.72),
        (1.9, 0.74),
        (1.9, 0.9),
        (1.55, 0.9),
        (1.55, 0.62),
    ]
    m.lathe(
        basin, 8, [c.GRANITE, c.GRANITE + 1, stone, c.STONE - 2, coping, coping, c.STONE - 2], (None, c.WATER)
    )
    stem = [(0.45, 0.6), (0.22, 1.0), (0.2, 1.45), (0.75, 1.7), (0.75, 1.8), (0.62, 1.8), (0.62, 1.75)]
    m.lathe(stem, 8, c.LIMESTONE - 1, (None, c.WATER + 1))
    m.lathe([(0.14, 1.75), (0.1, 2.15), (0.2, 2.3), (0, 2.55)], 6, c.TEAL)
    for x, z in circle(4):
        path = [(x * reach, y, z * reach) for reach, y in ((0.68, 1.8), (0.95, 1.55), (1.1, 0.62))]
        for a, b in pairwise(path):
            m.tube(a, b, 0.04, c.WATER + 2, sides=4)


@prop()
def lamp_post(m: Mesh) -> None:
    iron = c.TEAL - 2
    m.lathe([(0.17, 0), (0.14, 0.5), (0.06, 0.7), (0.045, 2.7), (0.13, 2.8)], 6, iron)
    m.lathe([(0.14, 2.8), (0.24, 3.2), (0.31, 3.21), (0, 3.5)], 4, [c.YELLOW + 2, iron, iron])
    m.box((0, 2.5, 0), (0.6, 0.04, 0.04), iron)


@prop()
def lantern(m: Mesh) -> None:
    """Its flame is a node of its prefab."""
    m.box((0, 1.05, 0), (0.1, 2.1, 0.1), c.TIMBER)
    m.box((0.22, 2.02, 0), (0.6, 0.07, 0.07), c.TIMBER + 1)
    with m.at((0.45, 0, 0)):
        m.lathe([(0.16, 1.76), (0.03, 1.9), (0.02, 2.0)], 6, c.STEEL)
        m.lathe([(0.12, 1.42), (0.14, 1.5)], 6, c.STEEL)


@prop()
def campfire(m: Mesh) -> None:
    """Its flames are a node of its prefab."""
    m.lathe([(0.5, 0), (0.4, 0.05)], 8, c.SOOT)
    for turn in range(8):
        with m.at(yaw=turn * 45):
            m.blob((0.58, 0.06, 0), (0.15, 0.13, 0.19), m.vary(c.GRANITE), sides=5, rings=3)
    for turn in range(4):
        with m.at(yaw=turn * 90 + 20):
            m.tube((0.4, 0.08, 0), (0.04, 0.36, 0), 0.07, m.vary(c.BARK - 1), sides=5)


@prop()
def signpost(m: Mesh) -> None:
    m.box((0, 1.05, 0), (0.12, 2.1, 0.12), c.WHITE - 2)
    board = [(-0.2, -0.13), (0.65, -0.13), (0.85, 0), (0.65, 0.13), (-0.2, 0.13)]
    for y, yaw in ((1.9, 10), (1.55, 150)):
        with m.at((0, y, 0), yaw=yaw):
            m.prism(board, 0.15, c.WHITE)
            m.box((0.33, 0, 0), (0.5, 0.07, 0.17), c.FIELD_GREY)


@prop()
def telegraph_pole(m: Mesh) -> None:
    m.tube((0, 0, 0), (0, 4.6, 0), 0.12, c.TIMBER + 1, taper=0.7)
    for y in (3.8, 4.25):
        m.box((0, y, 0.1), (1.3, 0.09, 0.09), c.WEATHERED)
        for x in (-0.55, -0.28, 0.28, 0.55):
            fleck(m, (x, y + 0.04, 0.1), 0.09, c.WHITE)


@prop(tiles(2, 1), VEHICLE)
def market_stall(m: Mesh) -> None:
    trestle(m, 3.4, 1.3, 0.85)
    for i, colour in enumerate((c.RED, c.LIME, c.STRAW + 1, c.LEAF + 1)):
        x = i * 0.82 - 1.23
        m.box((x, 0.93, 0.15), (0.72, 0.18, 0.85), c.WOOD + 1)
        for dx, dz in circle(5, 0.22):
            m.blob((x + dx, 1.06, 0.15 + dz), (0.15,) * 3, m.vary(colour), sides=4)
    for _ in m.mirrored():
        m.box((1.7, 1.1, -0.65), (0.08, 2.2, 0.08), c.TIMBER + 1)
    for i, (left, right) in enumerate(pairwise(i * 0.4 - 1.8 for i in range(10))):
        canopy = [(left, 2.0, 0.05), (right, 2.0, 0.05), (right, 2.25, -0.8), (left, 2.25, -0.8)]
        m.sheet(canopy, c.WHITE if i % 2 else c.YELLOW - 1)


def _chair(m: Mesh, colour: int) -> None:
    m.box((0, 0.47, 0), (0.44, 0.06, 0.44), colour)
    m.box((0, 0.85, -0.2), (0.44, 0.26, 0.05), colour)
    for _ in m.mirrored():
        for z, height in ((0.19, 0.45), (-0.2, 0.9)):
            m.beam((0.19, 0, z), (0.19, height, z), 0.05, 0.05, c.TIMBER, capped=False)


@prop()
def cafe_table(m: Mesh) -> None:
    m.lathe([(0.3, 0), (0.05, 0.1), (0.05, 0.8), (0.5, 0.82), (0.5, 0.88)], 8, c.BLACK + 1, (None, c.WHITE))
    m.lathe([(0.06, 0.88), (0.06, 1.08), (0.02, 1.22)], 5, c.LEAF - 1)
    for yaw in (50, 170, 290):
        with m.at(yaw=yaw), m.at((0, 0, -0.66)):
            _chair(m, c.RED - 1)


@prop()
def rubble(m: Mesh) -> None:
    m.lathe([(0.88, 0), (0.5, 0.45), (0.1, 0.8)], 8, m.mottled(c.STONE - 2), rough=0.1)
    for count, reach, y in ((10, 0.68, 0.14), (8, 0.45, 0.45), (4, 0.2, 0.78)):
        for x, z in circle(count, reach):
            with m.at((x, y, z), m.spread(180), m.spread(35), m.spread(25)):
                colour = m.random.choice((c.BRICK, c.LIMESTONE - 1, c.STONE, c.STONE, c.GRANITE))
                m.box((0, 0, 0), (0.46, 0.24, 0.28), colour)
    m.beam((-0.8, 0.1, 0.5), (0.5, 1.15, -0.2), 0.14, 0.16, c.SOOT + 1)


@prop()
def table(m: Mesh) -> None:
    trestle(m, 1.6, 0.95, 0.9)
    m.box((0, 0.91, 0), (0.7, 0.02, 0.97), c.RED - 1)
    m.lathe([(0.09, 0.92), (0.13, 1.05), (0.07, 1.22)], 6, c.WHITE)
    m.blob((0.52, 0.97, 0.1), (0.22, 0.09, 0.11), c.STRAW)
    for yaw in (8, 175):
        with m.at(yaw=yaw), m.at((0, 0, -0.68)):
            _chair(m, c.WOOD)


@prop()
def dresser(m: Mesh) -> None:
    m.box((0, 0.5, -0.2), (1.6, 1.0, 1.1), c.WALNUT)
    m.box((0, 1.5, -0.5), (1.5, 1.0, 0.5), c.WALNUT - 1)
    m.box((0, 2.05, -0.48), (1.66, 0.1, 0.62), c.WALNUT + 1)
    for x in (-0.38, 0.38):
        m.panel((x, 0.5, 0.35 + PROUD), 0.62, 0.72, c.WALNUT + 1)
    for x in (-0.48, 0, 0.48):
        for y in (1.28, 1.72):
            m.face([(x - a, y + b, PROUD - 0.25) for a, b in circle(8, 0.17)], c.WHITE)


@prop()
def bed(m: Mesh) -> None:
    for z, height in ((-0.9, 1.15), (0.9, 0.85)):
        m.box((0, height / 2, z), (1.35, height, 0.1), c.WALNUT)
    m.box((0, 0.42, 0), (1.25, 0.45, 1.7), c.WHITE)
    m.box((0, 0.52, 0.25), (1.34, 0.42, 1.2), c.TEAL, taper=0.93)
    m.blob((0, 0.72, -0.6), (0.45, 0.13, 0.22), c.SNOW, sides=6)

"""The clutter of a Norman farm."""

from itertools import pairwise

from modelling import palette as c
from modelling.mesh import Mesh, circle, slab
from props.catalogue import VEHICLE, prop, tiles
from props.parts import log, rock, tuft


def _cask(m: Mesh, x: float, z: float, height: float) -> None:
    profile = [
        (0.33, 0),
        (0.39, 0.2),
        (0.405, 0.28),
        (0.42, 0.5),
        (0.405, 0.72),
        (0.39, 0.8),
        (0.33, 1),
        (0.28, 0.96),
    ]
    stave = m.mottled(c.WOOD - 1)
    with m.at((x, 0, z), yaw=m.spread(40), scale=height):
        m.lathe(profile, 8, [stave, c.STEEL, stave, stave, c.STEEL, stave, c.TIMBER], (None, c.WOOD + 1))


@prop()
def barrels(m: Mesh) -> None:
    _cask(m, -0.44, -0.3, 1.1)
    _cask(m, 0.46, -0.36, 1.0)
    _cask(m, 0.08, 0.45, 0.95)


@prop()
def haystack(m: Mesh) -> None:
    straw = m.mottled(c.STRAW)
    m.lathe([(0.76, 0), (0.88, 0.6), (0.8, 1.1)], 12, m.mottled(c.STRAW - 1), (None, None), rough=0.03)
    for radius, bottom, top, narrow in (
        (0.95, 0.95, 1.6, 0.66),
        (0.78, 1.48, 2.0, 0.4),
        (0.52, 1.9, 2.35, 0.04),
    ):
        eave = [(x, bottom - 0.11 * (i % 2), z) for i, (x, z) in enumerate(circle(16, radius))]
        m.loft([eave, [(x, top, z) for x, z in circle(16, narrow)]], straw, (c.STRAW - 2, None))
    m.tube((0, 2.2, 0), (0.04, 2.75, 0), 0.045, c.TIMBER, sides=4)
    for x, z in ((0.66, 0.62), (-0.68, 0.6), (0.62, -0.68)):
        tuft(m, x, z, 0.3, c.STRAW, 4)


def _bale(m: Mesh, x: float, y: float, z: float, yaw: float) -> None:
    straw, twine = m.mottled(c.STRAW), c.DRAB
    with m.at((x, y + 0.25, z), yaw), m.at(roll=90):
        rings = [slab(along, 0.5, 0.7, 0.16) for along in (-0.7, -0.38, -0.33, 0.33, 0.38, 0.7)]
        m.loft(rings, [straw, twine, straw, twine, straw], (c.STRAW - 1, c.STRAW - 1))


@prop()
def hay_bales(m: Mesh) -> None:
    _bale(m, -0.05, 0, -0.42, 4)
    _bale(m, 0.08, 0, 0.42, -5)
    _bale(m, 0, 0.5, 0, 62)
    tuft(m, -0.75, 0.7, 0.25, c.STRAW)


@prop()
def well(m: Mesh) -> None:
    stone = m.mottled(c.STONE)
    profile = [(0.76, 0), (0.76, 0.36), (0.74, 0.72), (0.83, 0.74), (0.83, 0.9), (0.55, 0.9), (0.55, 0.55)]
    coping = m.mottled(c.LIMESTONE - 1)
    m.lathe(profile, 10, [stone, stone, c.STONE - 2, coping, coping, c.GRANITE - 2], (None, c.WATER - 1))
    for _ in m.mirrored():
        m.box((0.68, 1.35, 0), (0.12, 0.95, 0.14), c.TIMBER + 1)
    for _ in m.mirrored("z"):
        for i in range(4):
            m.beam((i * 0.42 - 0.63, 1.95, 0), (i * 0.42 - 0.63, 1.68, 0.36), 0.41, 0.05, m.vary(c.BRICK))
    m.tube((-0.8, 1.4, 0), (0.86, 1.4, 0), 0.06, c.WOOD, sides=5)
    m.box((0.87, 1.3, 0), (0.04, 0.3, 0.05), c.STEEL)
    m.tube((0.3, 0.9, 0.6), (0.3, 1.14, 0.6), 0.12, c.ZINC, taper=1.3, ends=(None, c.WATER))


@prop()
def trough(m: Mesh) -> None:
    for x in (-0.55, 0.55):
        m.box((x, 0.12, 0), (0.3, 0.24, 0.8), c.GRANITE - 2)
    levels = ((0.22, 1.6, 0.8), (0.8, 1.84, 1.0), (0.86, 1.78, 0.94), (0.86, 1.54, 0.7), (0.72, 1.5, 0.66))
    paints = [m.mottled(c.GRANITE), c.GRANITE + 1, c.GRANITE + 2, c.GRANITE - 2]
    m.loft([slab(*level, 0.14) for level in levels], paints, (c.GRANITE - 2, c.WATER))
    m.tube((-0.5, 0, -0.6), (-0.5, 1.25, -0.6), 0.09, c.TEAL - 2)
    m.beam((-0.5, 1.1, -0.6), (-0.5, 1.02, -0.2), 0.07, 0.07, c.TEAL - 2)
    m.beam((-0.5, 1.3, -0.6), (-0.92, 0.95, -0.66), 0.05, 0.05, c.BLACK + 1)
    tuft(m, 0.72, 0.6, 0.4, c.LIME)


@prop()
def woodpile(m: Mesh) -> None:
    for row, count in enumerate((5, 4, 4, 2)):
        for i in range(count):
            x, y, slip = (
                (i - (count - 1) / 2) * (0.33 if row != 2 else 0.3),
                0.15 + row * 0.27,
                m.spread(0.12),
            )
            log(m, (x, y, slip - 0.65), (x, y, slip + 0.65), 0.17 + m.spread(0.015))
    for _ in m.mirrored():
        for z in (-0.4, 0.4):
            m.beam((0.88, 0, z), (0.84, 1.0, z), 0.08, 0.08, c.WEATHERED)


@prop()
def boulder(m: Mesh) -> None:
    m.blob((-0.08, 0.42, -0.05), (0.82, 0.72, 0.8), m.sunlit(c.GRANITE), sides=7, rings=4, rough=0.12)
    m.blob((0.52, 0.18, 0.5), (0.42, 0.42, 0.42), m.sunlit(c.GRANITE), sides=5, rings=3)
    m.blob((-0.25, 0.88, -0.2), (0.44, 0.22, 0.42), m.sunlit(c.LEAF), sides=6)
    rock(m, -0.6, 0.7, 0.26)
    tuft(m, 0.68, -0.6, 0.4, c.LIME)


def _cartwheel(m: Mesh) -> None:
    """Standing in the XY plane, about its hub."""
    with m.at(pitch=90):
        rim = [(0.66, -0.05), (0.66, 0.05), (0.54, 0.05), (0.54, -0.05), (0.66, -0.05)]
        m.lathe(rim, 12, [c.STEEL, c.BRICK, c.BRICK - 1, c.BRICK], (None, None))
        m.lathe([(0.12, -0.1), (0.09, 0.12)], 6, c.TIMBER)
    for x, y in circle(10, 0.56):
        m.beam((0, 0, 0), (x, y, 0), 0.05, 0.05, c.BRICK, capped=False)


@prop(tiles(2, 1), VEHICLE)
def cart(m: Mesh) -> None:
    # The load beside the shafts makes the second tile look like the cover that it is.
    _cask(m, 1.5, 0, 1.0)
    _cask(m, 0.95, 0.62, 0.8)
    with m.at((-0.65, 0.66, 0)):
        m.tube((0, 0, -0.85), (0, 0, 0.85), 0.06, c.TIMBER)
        for _ in m.mirrored("z"):
            with m.at((0, 0, 0.85)):
                _cartwheel(m)
        with m.at(roll=-11):
            m.box((0, 0.1, 0), (2.3, 0.08, 1.3), c.WOOD - 1)
            for _ in m.mirrored("z"):
                for a, b in pairwise(((-1.2, 0.02, 0.55), (1.3, 0.02, 0.55), (2.6, -0.08, 0.4))):
                    m.beam(a, b, 0.09, 0.1, c.WOOD)
                for y in (0.26, 0.46):
                    m.box((0, y, 0.62 + y * 0.14), (2.34, 0.16, 0.05), m.vary(c.TEAL))
                for x in (-1.1, -0.37, 0.37, 1.1):
                    m.beam((x, 0.05, 0.67), (x, 0.66, 0.75), 0.08, 0.06, c.TIMBER + 1)
            for x in (-1.13, 1.13):
                m.box((x, 0.33, 0), (0.05, 0.4, 1.3), c.TEAL - 1)
            for x in (-0.55, 0.0):
                m.blob((x, 0.42, 0), (0.56, 0.34, 0.62), m.sunlit(c.STRAW), sides=7, rings=3)
            for z in (-0.3, 0.28):
                with m.at((0.82, 0.14, z)):
                    m.lathe(
                        [(0.19, 0), (0.19, 0.36), (0.1, 0.48), (0.13, 0.58)], 7, [c.ZINC, c.ZINC + 1, c.ZINC]
                    )

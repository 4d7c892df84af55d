"""The wrecked troop glider, nose to +X, and its torn-off wing."""

import math
from collections.abc import Sequence
from itertools import pairwise

from mathutils import Vector

from modelling import palette as c
from modelling.mesh import Mesh, Point
from props.catalogue import VEHICLE, prop, tiles
from props.parts import rock

FABRIC, FRAME, LINING = c.OLIVE, c.WOOD + 2, c.TIMBER
# A bay's twelve panels, from the keel round by +Z to the top and down the far side. A space is a hole,
# and a slash a panel torn along its diagonal.
SKINS = {"o": FABRIC, "d": c.DRAB, "w": c.WEBBING, "b": c.BLACK + 1, "g": c.WATER, "/": FABRIC}
PANELS = 12

# Each bay ends at a station: x, radius, height of the centre, panels.
Station = tuple[float, float, float, str]
TAIL: list[Station] = [
    (-4.85, 0.12, 1.5, ""),
    (-4.2, 0.36, 1.3, "bbooooooooob"),
    (-3.4, 0.55, 1.08, "bboodddoooob"),
    (-3.05, 0.62, 1.0, "o" * PANELS),
    (-2.7, 0.68, 0.94, "o" * PANELS),
    (-2.35, 0.74, 0.88, "w" * PANELS),
    (-2.0, 0.79, 0.85, "w" * PANELS),
    (-1.65, 0.83, 0.82, "o" * PANELS),
    (-1.15, 0.87, 0.8, "bbo/ /o/ /ob"),
    (-0.65, 0.9, 0.8, "bb/       /b"),
    (-0.15, 0.9, 0.8, "bbo  / / /ob"),
    (0.5, 0.9, 0.8, "bboo/ddd/oob"),
    (1.3, 0.9, 0.8, "bbooddddooob"),
    (1.9, 0.9, 0.8, "bb  oooodddb"),
    (2.5, 0.9, 0.8, "bbooooodddob"),
    (2.9, 0.9, 0.8, "bbo/ / /o/ob"),
]
NOSE: list[Station] = [
    (0.0, 0.84, 0, ""),
    (0.35, 0.84, 0, "bbo/o/ o/oob"),
    (0.85, 0.78, -0.03, "bbooggggooob"),
    (1.35, 0.6, -0.14, "bboogg/gooob"),
    (1.68, 0.3, -0.26, "bbooggggooob"),
    (1.76, 0.0, -0.3, "o" * PANELS),
]


def _ring(station: Station, inset: float = 0) -> list[Vector]:
    x, radius, y, _ = station
    angles = [math.tau * i / PANELS for i in range(PANELS + 1)]
    return [Vector((x, y - (radius - inset) * math.cos(a), (radius - inset) * math.sin(a))) for a in angles]


def _hull(m: Mesh, stations: Sequence[Station]) -> None:
    """Fabric over hoops and stringers, which are modelled only where a hole or a window shows them."""
    ribs: dict[tuple[tuple[float, ...], ...], int] = {}
    for before, after in pairwise(stations):
        aft, fore = _ring(before), _ring(after)
        for i, mark in enumerate(after[3]):
            quad = [aft[i], fore[i], fore[i + 1], aft[i + 1]]
            if mark == "/":
                del quad[m.random.randrange(4)]
            if mark != " ":
                m.sheet(quad, SKINS[mark], LINING)
            if mark in " /g":
                edges = [(aft[i], aft[i + 1]), (fore[i], fore[i + 1])]
                edges += [(aft[j], fore[j]) for j in (i, i + 1) if mark == "g" or j % 2]
                for edge in edges:
                    ribs[tuple(tuple(end) for end in edge)] = FABRIC - 1 if mark == "g" else FRAME
    for (start, end), colour in ribs.items():
        m.beam(start, end, 0.06, 0.06, colour, capped=False)


def _aerofoil(x: float, chord: float, thickness: float) -> list[Point]:
    """A wing's rib at `x` along its span, with the leading edge at +Z."""
    shape = ((0.5, 0), (0.36, 0.45), (0.1, 0.55), (-0.5, 0), (0.3, -0.35))
    return [(x, y * thickness, z * chord) for z, y in shape]


def _bare_frame(m: Mesh, start: float, length: float, chord: float, thickness: float, ribs: int) -> None:
    """Snapped spars, and the ribs left on them."""
    for z, share in ((0.3, 1.0), (0.05, 0.75), (-0.22, 0.9)):
        tip = (start + length * share, m.spread(0.06), z * chord)
        m.beam((start, 0, z * chord), tip, 0.08, thickness * 0.35, c.WOOD)
    for rib in range(ribs):
        x = start + length * 0.75 * (rib + 1) / ribs
        m.loft([_aerofoil(x + side, chord, thickness) for side in (-0.05, 0)], FRAME)
    _, nose, crown, tail, _ = (Vector(point) for point in _aerofoil(start, chord, thickness))
    for a, b in pairwise((nose, crown, crown.lerp(tail, 0.5), tail)):
        m.sheet(
            [a, a.lerp(b, 0.4) + Vector((length * m.random.uniform(0.25, 0.6), 0.03, 0)), b], FABRIC, LINING
        )


def _empennage(m: Mesh) -> None:
    m.prism([(-3.3, 1.55), (-3.85, 2.95), (-4.15, 3.3), (-4.42, 3.33), (-4.42, 1.45)], 0.12, FABRIC)
    with m.at((-4.44, 0, 0), yaw=22):
        m.prism([(0, 1.65), (0, 3.33), (-0.3, 3.15), (-0.5, 2.4), (-0.42, 1.7)], 0.07, c.DRAB + 1)
    m.box((-4.08, 2.65, 0), (0.5, 0.16, 0.15), c.YELLOW)
    for sign in m.mirrored("z"):
        with m.at((-4.1, 2.0, 0), pitch=90 if sign > 0 else 118):
            m.prism([(0.5, 0), (0.28, 0.85), (0, 0.97), (-0.36, 0.9), (-0.4, 0)], 0.07, FABRIC + 1)
        m.beam((-4.0, 1.2, 0.3), (-4.0, 1.98 if sign > 0 else 1.68, 0.62), 0.05, 0.05, c.BLACK + 1)


@prop(tiles(5, 1), VEHICLE)
def glider(m: Mesh) -> None:
    _hull(m, TAIL)
    _empennage(m)
    m.box((0.6, 0.25, 0), (4.5, 0.06, 1.2), c.WOOD - 1)
    for _ in m.mirrored("z"):
        m.box((0.4, 0.55, 0.55), (3.9, 0.07, 0.3), c.CANVAS + 1)
        for x in (0.25, 0.9, 2.2):
            m.tube((x, 1.02, 0.8), (x, 1.04, 0.89), 0.12, c.BLACK, ends=(None, c.WATER))
        with m.at((1.0, 1.68, 0), yaw=90), m.at(scale=(-1, 1, 1)):
            m.loft([_aerofoil(x, 1.9, 0.36) for x in (0, 0.35, 0.6)], [FABRIC + 1, FABRIC], (None, LINING))
            _bare_frame(m, 0.6, 0.39, 1.9, 0.36, 1)
    with m.at((3.12, 0.8, 0.1), yaw=9, pitch=14, roll=-12):
        _hull(m, NOSE)
        m.box((0.6, -0.2, 0), (0.12, 0.7, 0.9), c.LEATHER)
    for x, z in ((4.55, 0.45), (4.6, -0.4), (4.1, 0.66), (3.9, -0.68)):
        m.blob((x, 0.04, z), (0.38, 0.26, 0.3), m.sunlit(c.EARTH))
    for x, z in ((-2.9, 0.8), (-3.6, -0.6), (3.0, -0.8)):
        rock(m, x, z, 0.22, c.EARTH)
    with m.at((-4.0, 0, 0.4), roll=6):
        m.lathe([(0.36, 0), (0.42, 0.1), (0.36, 0.2), (0.2, 0.2)], 8, c.BLACK + 1, (None, c.ZINC))
    m.beam((-3.9, 0, -0.1), (-3.7, 0.75, 0), 0.08, 0.08, c.STEEL)


@prop(tiles(3, 1), VEHICLE)
def glider_wing(m: Mesh) -> None:
    spans = [(-2.95, 0.5), (-2.75, 1.1), (-2.2, 1.4), (-1.3, 1.6), (-0.5, 1.75)]
    spans += [(-0.5 + 0.38 * rib, 1.75 + 0.03 * rib) for rib in range(1, 6)] + [(1.75, 1.9)]
    paints = [c.YELLOW - 1, FABRIC, c.DRAB, FABRIC, FABRIC + 1, c.WEBBING, c.WEBBING, FABRIC, c.DRAB, FABRIC]
    with m.at((0, 0.5, 0), pitch=24, roll=2.5):
        m.loft([_aerofoil(x, chord, chord * 0.17) for x, chord in spans], paints, (FABRIC, LINING))
        _bare_frame(m, 1.75, 1.2, 1.9, 0.32, 3)
        m.beam((-2.2, 0.06, -0.45), (-0.55, 0.07, -0.58), 0.04, 0.04, c.BLACK + 1)
    for x in (-1.6, 0.9):
        m.beam((x, 0.62, -0.45), (x + 0.3, 0, -0.85), 0.08, 0.08, c.STEEL)
    for x, z, height in ((-1.9, 0.62, 0.22), (-0.8, 0.64, 0.16), (-0.4, -0.45, 0.6), (1.7, -0.45, 0.55)):
        m.blob((x, 0.03, z), (0.7, height, 0.34), m.sunlit(c.EARTH), sides=6)

"""Motor vehicles. Each is built facing +Z and then turned to face +X."""

from collections.abc import Sequence
from itertools import pairwise

from modelling import palette as c
from modelling.mesh import Mesh, Point, circle
from props.catalogue import VEHICLE, Builder, prop, tiles
from props.parts import PROUD, pennant, wooden_crate

PAINT = c.ARMY


def _profile(m: Mesh, outline: Sequence[tuple[float, float]], width: float, colour: int) -> None:
    """A body cut from its side view: pairs of (forward, up)."""
    with m.at(yaw=-90):
        m.prism(outline, width, colour)


def _wheel(m: Mesh, centre: Point, radius: float, yaw: float = 0) -> None:
    with m.at(centre, yaw=yaw, roll=-90, scale=radius):
        profile = [(0.85, -0.35), (1, -0.22), (1, 0.22), (0.85, 0.35), (0.58, 0.35), (0.5, 0.2), (0.2, 0.36)]
        m.lathe(
            profile,
            10,
            [c.BLACK, c.BLACK + 1, c.BLACK + 1, c.BLACK + 2, PAINT - 1, PAINT + 1],
            (c.BLACK, c.STEEL),
        )


def _mudguard(m: Mesh, x: float, width: float, path: Sequence[tuple[float, float]]) -> None:
    for (z1, y1), (z2, y2) in pairwise(path):
        m.beam((x, y1, z1), (x, y2, z2), width, 0.06, PAINT)


def _grille(m: Mesh, centre: Point, width: float, height: float, lamps: float) -> None:
    with m.at(centre):
        for slot in range(-3, 4):
            m.panel((slot * width / 7, 0, PROUD), width / 12, height, c.BLACK)
        for _ in m.mirrored():
            m.tube(
                (lamps, 0.08, -0.14),
                (lamps, 0.08, 0.04),
                0.08,
                PAINT - 1,
                taper=1.5,
                ends=(PAINT, c.YELLOW + 2),
            )


def _jerrycan(m: Mesh, centre: Point) -> None:
    with m.at(centre):
        m.box((0, 0, 0), (0.34, 0.44, 0.17), c.RED - 2, bevel=0.2)
        m.box((0, 0.25, 0), (0.2, 0.06, 0.05), c.STEEL)


def _cab(m: Mesh) -> None:
    _profile(m, [(0.45, 0.8), (1.7, 0.8), (1.7, 1.6), (1.52, 2.2), (0.45, 2.2)], 1.75, PAINT)
    m.box((0, 2.25, 1.0), (1.82, 0.12, 1.22), PAINT + 1, taper=0.85, bevel=0.12)
    bonnet = ((-0.5, 0.8), (0.5, 0.8), (0.5, 1.42), (0.3, 1.58), (-0.3, 1.58), (-0.5, 1.42))
    m.loft(
        [
            [(x * k, y - drop * (y > 1), z) for x, y in bonnet]
            for z, k, drop in ((1.7, 1.3, 0), (2.75, 1, 0.07))
        ],
        PAINT + 1,
    )
    _grille(m, (0, 1.12, 2.75), 0.85, 0.5, 0.68)
    m.box((0, 0.68, 2.88), (2.0, 0.18, 0.16), c.STEEL)
    for _ in m.mirrored():
        m.face(
            [(0.04, 1.68, 1.695), (0.78, 1.68, 1.695), (0.78, 2.12, 1.563), (0.04, 2.12, 1.563)], c.WATER - 1
        )
        m.face([(0.89, 1.65, 1.55), (0.89, 1.65, 0.7), (0.89, 2.1, 0.7), (0.89, 2.1, 1.42)], c.GLASS + 1)
        m.box((0.88, 1.22, 1.1), (0.04, 0.68, 0.86), PAINT + 1)
        m.box((0.92, 1.46, 0.82), (0.04, 0.04, 0.16), c.ZINC)
        m.box((1.02, 1.85, 1.6), (0.14, 0.2, 0.04), c.BLACK)
        _mudguard(m, 0.8, 0.5, [(2.8, 0.88), (2.52, 1.12), (1.85, 1.14), (1.48, 0.66), (0.5, 0.66)])
        for z in (1.95, 2.1, 2.25, 2.4):
            m.box((0.64 - (z - 1.7) * 0.143, 1.28, z), (0.05, 0.2, 0.05), PAINT - 2)


def _tilt(m: Mesh) -> None:
    """The canvas, which sags between its hoops."""
    arch = ((1.04, 1.55), (1.04, 2.3), (0.82, 2.64), (0.3, 2.76))
    section = [*arch, *((-x, y) for x, y in reversed(arch))]
    rings, paints = [], []
    for bay in range(4):
        for along, sag, colour in ((0, 0, c.CANVAS - 2), (0.07, 0, c.CANVAS), (0.43, 0.045, c.CANVAS + 1)):
            rings.append(
                [(x * (1 - sag / 2), y - sag * (y > 2), -2.88 + bay * 0.79 + along) for x, y in section]
            )
            paints.append(colour)
    m.loft([*rings, [(x, y, 0.3) for x, y in section]], paints, (c.CANVAS - 1, c.CANVAS - 1))
    with m.at((0, 0, -2.88), yaw=180):
        m.face(
            [(-0.85, 1.56, PROUD), (0.85, 1.56, PROUD), (0.62, 2.42, PROUD), (-0.62, 2.42, PROUD)], c.SOOT - 1
        )
        m.tube((-0.75, 2.46, 0.02), (0.75, 2.46, 0.02), 0.09, c.CANVAS + 1)


def _cargo(m: Mesh) -> None:
    """The load, with the canvas rolled back and a yellow panel that tells aircraft whose it is."""
    m.tube((-1.0, 1.75, 0.1), (1.0, 1.75, 0.1), 0.22, c.CANVAS)
    for x, z, size in ((-0.45, -0.7, 0.8), (0.5, -1.3, 0.7), (-0.3, -2.2, 0.6)):
        with m.at((x, 1.4, z), yaw=m.spread(12)):
            wooden_crate(m, size)
    m.box((0, 2.33, 1.0), (1.5, 0.04, 0.95), c.YELLOW + 1)
    pennant(m, (-0.9, 1.5, 0.3), 2.3)


def _lorry(m: Mesh, load: Builder) -> None:
    with m.at(yaw=90):
        m.box((0, 0.72, 0), (1.0, 0.3, 5.6), c.BLACK)
        _cab(m)
        load(m)
        for plank in range(3):
            m.box((0, 1.14 + plank * 0.17, -1.28), (2.06, 0.16, 3.24), PAINT + plank % 2)
        for _ in m.mirrored():
            for z in (2.15, -1.0, -2.1):
                _wheel(m, (0.88, 0.48, z), 0.5)
            for stake in range(5):
                m.box((1.05, 1.34, -2.84 + stake * 0.78), (0.06, 0.62, 0.09), PAINT - 2)
            m.box((0.88, 0.72, -2.72), (0.4, 0.62, 0.04), c.BLACK)
            m.box((0.8, 1.15, -2.92), (0.14, 0.09, 0.04), c.RED)
            with m.at((0.9, 0.8, 0.05), yaw=90):
                _jerrycan(m, (0, 0, 0))


@prop(tiles(3, 1.2), VEHICLE)
def truck(m: Mesh) -> None:
    _lorry(m, _tilt)


@prop(tiles(3, 1.2), VEHICLE)
def truck_used(m: Mesh) -> None:
    _lorry(m, _cargo)


@prop(tiles(2, 1), VEHICLE)
def jeep(m: Mesh) -> None:
    with m.at(yaw=90):
        m.box((0, 0.52, -0.5), (1.46, 0.26, 2.1), PAINT - 2)
        _profile(m, [(0.4, 0.45), (1.68, 0.45), (1.68, 1.02), (0.4, 1.1)], 1.08, PAINT + 1)
        m.box((0, 0.85, 0.45), (1.52, 0.56, 0.26), PAINT)
        m.box((0, 0.78, -1.55), (1.52, 0.56, 0.07), PAINT)
        m.box((0, 0.46, 1.84), (1.6, 0.13, 0.12), c.STEEL)
        _grille(m, (0, 0.76, 1.68), 0.58, 0.4, 0.42)
        m.box((0, 1.08, 1.15), (1.1, 0.03, 0.16), c.WHITE - 1)
        m.beam((-0.74, 1.6, 0.4), (0.74, 1.6, 0.4), 0.07, 0.07, PAINT)
        for _ in m.mirrored():
            with m.at((0.75, 0, 0)):
                side = [
                    (-1.58, 0.5),
                    (0.4, 0.5),
                    (0.4, 1.05),
                    (0.15, 0.74),
                    (-0.35, 0.74),
                    (-0.55, 1.06),
                    (-1.58, 1.06),
                ]
                _profile(m, side, 0.08, PAINT)
            for z in (1.15, -1.0):
                _wheel(m, (0.76, 0.39, z), 0.41)
            _mudguard(m, 0.72, 0.4, [(1.66, 0.82), (1.5, 0.89), (0.8, 0.89), (0.52, 0.52)])
            m.box((0.35, 0.74, -0.2), (0.52, 0.18, 0.5), c.LEATHER + 2, taper=0.9)
            m.beam((0.35, 0.75, -0.45), (0.35, 1.22, -0.55), 0.5, 0.12, c.LEATHER + 1)
            m.beam((0.72, 1.1, 0.5), (0.72, 1.6, 0.4), 0.07, 0.07, PAINT)
            m.sheet(
                [(0.025, 1.14, 0.49), (0.7, 1.14, 0.49), (0.7, 1.57, 0.405), (0.025, 1.57, 0.405)], c.WATER
            )
        with m.at((0.35, 1.12, 0.14), pitch=40):
            rim = [(x, y, 0) for x, y in circle(6, 0.19)]
            for a, b in pairwise([*rim, rim[0]]):
                m.beam(a, b, 0.04, 0.04, c.BLACK, capped=False)
            m.beam((0, 0, 0), (0, 0, 0.4), 0.05, 0.05, c.BLACK)
        m.box((-0.28, 0.85, -1.05), (0.6, 0.4, 0.55), c.WOOD)
        m.tube((0.35, 0.85, -0.75), (0.38, 0.85, -1.42), 0.2, c.CANVAS + 1)
        _wheel(m, (-0.2, 0.85, -1.74), 0.38, yaw=90)
        _jerrycan(m, (0.48, 0.8, -1.68))
        m.tube((0.7, 1.05, -1.5), (0.72, 2.0, -1.7), 0.018, c.ZINC, sides=3)

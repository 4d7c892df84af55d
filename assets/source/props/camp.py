"""A battery's gun and its camp, and the pathfinders' beacon."""

from itertools import pairwise, product

from modelling import palette as c
from modelling.mesh import Mesh, Paint, Point, circle
from props.catalogue import VEHICLE, WORKS, prop, tiles
from props.parts import PROUD, faces, pennant
from props.scatter import scorch

GUN = c.FIELD_GREY
# What the barrel tips about.
TRUNNION = (0, 1.3, -0.3)


def _round(m: Mesh, foot: Point, tip: Point) -> None:
    with m.along(foot, tip) as length:
        profile = [(0.095, 0), (0.085, length * 0.55), (0.08, length * 0.75), (0, length)]
        m.lathe(profile, 6, [c.BRASS, c.STEEL, c.RED - 1], (c.BRASS - 1, None))


def _carriage(m: Mesh, paint: Paint) -> None:
    m.beam((-1.05, 0.62, -0.3), (1.05, 0.62, -0.3), 0.2, 0.2, c.STEEL)
    m.box((0, 0.78, -0.15), (0.8, 0.3, 0.8), paint)
    for _ in m.mirrored():
        with m.at((1.12, 0.62, -0.3), roll=-90, scale=0.64):
            profile = [
                (0.9, -0.2),
                (1, -0.12),
                (1, 0.12),
                (0.84, 0.2),
                (0.74, 0.08),
                (0.24, 0.1),
                (0.18, 0.32),
            ]
            rubber = c.BLACK + 1
            m.lathe(profile, 12, [rubber, rubber, rubber + 1, paint, paint, c.STEEL], (paint, c.ZINC))
        m.box((0.32, 1.15, -0.25), (0.1, 0.6, 0.6), paint, taper=0.7)
        m.beam((0.28, 0.74, 0.1), (1.35, 0.19, 1.6), 0.22, 0.24, paint)
        with m.at((1.42, 0, 1.7), yaw=35, pitch=-20):
            m.prism([(-0.32, 0.42), (-0.32, 0.05), (0, -0.1), (0.32, 0.05), (0.32, 0.42)], 0.07, c.STEEL)
    m.tube((-0.4, 1.05, 0.05), (-0.5, 1.05, 0.05), 0.2, c.STEEL, sides=8, ends=(c.STEEL, c.ZINC))


def _shield(m: Mesh, paint: Paint) -> None:
    """The half at +X."""
    with m.at((0, 0.6, -0.72), pitch=12):
        m.prism([(0, 0), (0.6, 0), (0.6, 1.5), (0.24, 1.5), (0.24, 0.3), (0, 0.3)], 0.06, paint)
        with m.at((0.6, 0, 0), yaw=-22):
            m.prism([(0, 0), (0.34, 0), (0.34, 0.62), (0.68, 0.74), (0.62, 1.22), (0, 1.5)], 0.06, paint)
        with m.at((0.42, 1.2, 0)):
            for _ in faces(m, 0.06):
                m.panel((0, 0, PROUD), 0.24, 0.1, c.BLACK)


def _cradle(m: Mesh, paint: Paint) -> None:
    """In the barrel's frame, whose +Z runs from the trunnion to the muzzle."""
    m.box((0, -0.22, 0.15), (0.36, 0.18, 1.6), paint)
    m.box((0, 0, -0.55), (0.48, 0.44, 0.42), c.STEEL + 1)


@prop(tiles(2, 2), VEHICLE)
def field_gun(m: Mesh) -> None:
    _carriage(m, GUN)
    for _ in m.mirrored():
        _shield(m, GUN + 1)
    with m.at(TRUNNION, yaw=180, pitch=-38):
        _cradle(m, GUN - 1)
        m.box((0, 0, -0.79), (0.34, 0.3, 0.07), c.ZINC)
        m.tube((0, 0.25, -0.35), (0, 0.25, 0.75), 0.09, GUN + 1)
        with m.at(pitch=90):
            profile = [(0.19, -0.35), (0.18, 0.8), (0.145, 0.85), (0.125, 1.7), (0.19, 1.74), (0.19, 2.0)]
            bands = [GUN, GUN - 1, GUN + 1, c.STEEL, c.STEEL + 1, c.ZINC]
            m.lathe([*profile, (0.11, 2.0)], 8, bands, (None, c.BLACK - 2))
    for x in (-0.25, 0, 0.25):
        _round(m, (x, 0.1, 1.85), (x + m.spread(0.05), 0.1, 1.05))


@prop(tiles(2, 2), VEHICLE)
def field_gun_used(m: Mesh) -> None:
    """Spiked: the barrel has dropped and peeled open, and the breech block hangs out."""

    def burnt(*_: object) -> int:
        return m.random.choice((c.SOOT + 2, c.SOOT + 1, c.SOOT + 2, c.RUST - 1, GUN - 2))

    with m.at((0, 0, -0.1), scale=(1.9, 1, 1.9)):
        scorch(m)
    _carriage(m, burnt)
    _shield(m, burnt)
    # The other half of the shield is blown flat, over its wheel.
    with m.at((-0.35, 0.9, 0), roll=38), m.at((0, -0.6, 0), scale=(-1, 0.85, 1)):
        _shield(m, c.RUST - 1)
    with m.at(TRUNNION, yaw=180, pitch=12):
        _cradle(m, burnt)
        m.tube((0, 0, -0.7), (0, 0, -0.78), 0.17, c.ZINC, sides=8, ends=(None, c.BLACK - 2))
        with m.at((0.26, 0, -0.76), yaw=-20):
            m.box((0, 0, -0.22), (0.14, 0.38, 0.44), c.ZINC)
        m.tube((0, 0, -0.35), (0, 0, 0.7), 0.18, c.STEEL + 1, sides=8)
        with m.at((0, 0, 0.64), pitch=118):
            m.lathe([(0.16, 0), (0.14, 0.4), (0.2, 0.52)], 8, [c.STEEL + 1, c.RUST], (None, c.BLACK - 2))
            for petal in range(5):
                with m.at(yaw=72 * petal + m.spread(8)):
                    curl = ((0, 0.48, 0.15), (0, 0.78, 0.27), (0, 0.88 + m.spread(0.05), 0.58))
                    for (a, b), colour in zip(pairwise(curl), (c.RUST + 1, c.ZINC), strict=True):
                        m.beam(a, b, 0.15, 0.04, colour)
    for foot, mouth in (((-0.3, 0.11, 1.7), (0.1, 0.11, 1.45)), ((0.4, 0.11, 1.2), (0.1, 0.11, 0.85))):
        m.tube(foot, mouth, 0.09, c.BRASS - 1, ends=(c.BRASS - 2, c.BLACK))


@prop(tiles(2, 2), WORKS)
def camouflage_net(m: Mesh) -> None:
    """Draped over poles along the -Z side, short of the middle of any tile, where a soldier stands."""
    rows = ((0.03, -1.98), (0.8, -1.86), (1.5, -1.6), (0.9, -1.34), (0.25, -1.18))

    def knot(column: int, row: int) -> Point:
        y, z = rows[row]
        sag = 0.2 * y if column % 4 else 0
        return (column - 4) * (0.48 - 0.03 * y) + m.spread(0.05), y - sag * m.random.uniform(0.7, 1), z

    knots = [[knot(column, row) for row in range(len(rows))] for column in range(9)]
    for left, right in pairwise(knots):
        for a, b in zip(left[1:], right[1:], strict=True):
            m.beam(a, b, 0.03, 0.03, c.DRAB - 1, capped=False)
    for column in knots[::2]:
        for a, b in pairwise(column):
            m.beam(a, b, 0.03, 0.03, c.DRAB - 1, capped=False)
    for (left, right), row in product(pairwise(knots), range(len(rows) - 1)):
        for rag in ((left[row], right[row], right[row + 1]), (left[row], right[row + 1], left[row + 1])):
            if m.random.random() < 0.72:
                m.sheet(rag, m.vary(m.random.choice((c.ARMY, c.OLIVE, c.HEDGE, c.DRAB, c.CANVAS))))
    for column in knots[::4]:
        x, y, z = column[2]
        m.tube((x, 0, z), (x, y + 0.2, z), 0.05, c.WOOD, sides=5)
        m.beam(column[-1], (x, 0, z + 0.7), 0.025, 0.025, c.WEBBING, capped=False)


@prop(tiles(2, 1))
def tent(m: Mesh) -> None:
    """A ridge tent with low walls. Its doors are tied shut, so that nobody takes it for a way in."""

    def section(x: float, sag: float) -> list[Point]:
        half = [(0.84, 0), (0.78 - sag / 2, 0.95 - sag / 2)]
        return [(x, y, z) for z, y in (*half, (0, 2.15 - sag), *((-z, y) for z, y in reversed(half)))]

    rings = [section(x * 0.8, 0.1 * (x % 2)) for x in range(-2, 3)]
    m.loft(rings, [c.CANVAS, c.CANVAS + 1, c.CANVAS, c.CANVAS + 1], (c.CANVAS - 1, c.CANVAS - 1))
    for _ in m.mirrored():
        m.tube((1.62, 0, 0), (1.62, 2.35, 0), 0.045, c.TIMBER + 1, sides=4)
        m.beam((1.62, 2.2, 0), (1.95, 0, 0), 0.03, 0.03, c.WEBBING, capped=False)
        with m.at((1.6, 0, 0), yaw=90):
            m.face([(-0.5, 0, PROUD), (0.5, 0, PROUD), (0, 1.9, PROUD)], c.ARMY)
            for y in (0.4, 0.8, 1.2):
                m.panel((0, y, 2 * PROUD), 0.3, 0.06, c.WEBBING)
    for _ in m.mirrored("z"):
        m.beam((-1.62, 0.93, 0.78), (1.62, 0.93, 0.78), 0.1, 0.12, c.ARMY)
        for x in (-1.6, 0, 1.6):
            m.beam((x, 0.95, 0.82), (x * 1.15, 0.05, 0.95), 0.03, 0.03, c.WEBBING, capped=False)
            m.box((x * 1.15, 0.08, 0.95), (0.07, 0.16, 0.07), c.WOOD)


def _shell_crate(m: Mesh, colour: int) -> None:
    m.box((0, 0.16, 0), (1.4, 0.32, 0.52), colour)
    for x in (-0.5, 0.5):
        m.box((x, 0.17, 0), (0.1, 0.34, 0.57), colour - 2)
    for _ in faces(m, 0.52):
        m.panel((0, 0.17, PROUD), 0.45, 0.1, c.YELLOW)


@prop()
def shell_crates(m: Mesh) -> None:
    for y, z, colour in ((0, -0.56, c.ARMY), (0, 0.02, c.WOOD), (0.34, -0.54, c.WOOD), (0.34, 0.02, c.ARMY)):
        with m.at((m.spread(0.08), y, z), yaw=m.spread(3)):
            _shell_crate(m, colour)
    with m.at((0, 0.68, -0.26), yaw=9):
        m.box((0, 0.08, 0), (1.2, 0.16, 0.6), c.TIMBER)
        for _ in m.mirrored():
            m.box((0.6, 0.14, 0), (0.06, 0.28, 0.66), c.WOOD + 1)
        for _ in m.mirrored("z"):
            m.box((0, 0.12, 0.3), (1.2, 0.24, 0.05), c.WOOD + 1)
        for sign in (-1, 1):
            _round(m, (-0.5 * sign, 0.24, 0.13 * sign), (0.5 * sign, 0.24, 0.13 * sign))
    for x, z in ((-0.4, 0.6), (-0.12, 0.66), (0.45, 0.6)):
        _round(m, (x, 0, z), (x, 0.8, z))


def _beacon(m: Mesh, pitch: float, lens: int, aerial: float) -> None:
    for x, z in circle(3, 0.8):
        m.beam((x, 0, z), (x * 0.12, 0.6, z * 0.12), 0.08, 0.08, c.WOOD)
    m.box((0, 0.72, 0), (0.78, 0.42, 0.48), c.ARMY, bevel=0.1)
    m.panel((0, 0.72, 0.24 + PROUD), 0.62, 0.32, c.BLACK)
    for x, colour in ((-0.19, c.WHITE), (0, c.ZINC), (0.19, c.RED + 1)):
        m.tube((x, 0.72, 0.24), (x, 0.72, 0.3), 0.065, colour, ends=(None, colour))
    m.tube((-0.33, 0.9, -0.16), (-0.4, aerial, -0.2), 0.03, c.ZINC + 1, sides=4, taper=0.6)
    m.box((0.05, 1.0, 0), (0.12, 0.2, 0.12), c.STEEL)
    with m.at((0.05, 1.2, 0), pitch=pitch):
        profile = [(0.13, -0.22), (0.25, -0.08), (0.27, 0.16), (0.31, 0.17), (0.31, 0.24), (0.25, 0.24)]
        bands = [c.STEEL, c.ARMY + 1, c.ZINC, c.ZINC, c.ZINC + 1, lens]
        m.lathe([*profile, (0, 0.3)], 8, bands, (c.STEEL, None))
    m.box((0.62, 0.16, 0.5), (0.42, 0.32, 0.3), c.ARMY - 1)
    m.box((0.62, 0.2, 0.5), (0.26, 0.06, 0.33), c.WHITE)
    for a, b in pairwise(((0.62, 0.32, 0.5), (0.56, 0.42, 0.2), (0.38, 0.68, 0.05))):
        m.beam(a, b, 0.04, 0.04, c.BLACK, capped=False)


@prop()
def beacon(m: Mesh) -> None:
    _beacon(m, 62, c.WATER - 1, 1.45)


@prop()
def beacon_used(m: Mesh) -> None:
    """Switched on, with its lamp to the sky and its aerial out."""
    _beacon(m, 18, c.YELLOW + 2, 2.3)
    pennant(m, (-0.1, 0, -0.62), 2.1)

"""Each class's headgear and load. From above, the head and the back are what tell the classes apart."""

from collections.abc import Callable
from itertools import pairwise

from mathutils import Vector

from modelling import palette as c
from modelling.mesh import Mesh, Paint, Point, circle, slab
from soldiers.body import Uniform
from soldiers.skeleton import SIDES, on
from soldiers.weapons import warhead

CROWN = 0.42
LOADOUTS = {
    "infantry": "rifle",
    "rocketeer": "launcher",
    "medic": "carbine",
    "officer": "submachine-gun",
    "scout": "scoped-rifle",
    "support": "machine-gun",
    "rifleman": "bolt-rifle",
    "gunner": "mg42",
    "sniper": "scoped-rifle",
    "pioneer": "machine-pistol",
    "sergeant": "machine-pistol",
    "spotter": "pistol",
    "flamer": "flamethrower",
    "hunter": "panzerfaust",
}


def helmet(m: Mesh, u: Uniform, colour: int, band: int) -> None:
    def ring(radius: float, front: float, back: float) -> list[Point]:
        """The rim steps down from the brow to the neck."""
        return [(x, front if z > radius * 0.45 else back, z * 1.08) for x, z in circle(10, radius)]

    if u.flared:
        rings = [
            ring(0.255, 0.215, 0.11),
            ring(0.19, 0.25, 0.22),
            ring(0.185, 0.29, 0.28),
            ring(0.17, 0.37, 0.37),
        ]
        paints = [colour + 1, band, colour, colour + 1]
    else:
        rings = [
            ring(0.222, 0.21, 0.175),
            ring(0.208, 0.25, 0.225),
            ring(0.2, 0.29, 0.275),
            ring(0.16, 0.37, 0.37),
        ]
        paints = [colour - 1, band, colour, colour + 1]
    with on(m, "head"):
        m.loft([*rings, ring(0.095, CROWN, CROWN)], paints, (colour - 2, colour + 1))


def _bag(m: Mesh, centre: Point, size: Point, colour: int, yaw: float = 0) -> None:
    """A soft bag with a lighter flap."""
    width, height, depth = size
    with m.at(centre, yaw):
        levels = ((-0.5, 0.9), (0.15, 1.04), (0.5, 0.88))
        m.loft([slab(y * height, width * k, depth * k, 0) for y, k in levels], [colour, c.shade(colour, 1)])


def _pouches(m: Mesh, u: Uniform) -> None:
    with on(m, "hips"):
        for _ in m.mirrored():
            with m.at((0.145, 0.08, 0.165), yaw=20):
                m.box((0, 0, 0), (0.13, 0.13, 0.08), u.straps + 1)


def _canteen(m: Mesh) -> None:
    with on(m, "hips"), m.at((-0.2, -0.1, -0.17)):
        m.lathe([(0.065, 0), (0.07, 0.14), (0.02, 0.2)], 5, [c.OLIVE, c.ZINC])


def _plus(m: Mesh, size: float) -> None:
    m.panel((0, 0, 0), size, size * 0.36, c.MEDIC_GREEN)
    for _ in m.mirrored("y"):
        m.panel((0, size * 0.34, 0), size * 0.36, size * 0.32, c.MEDIC_GREEN)


def infantry(m: Mesh, u: Uniform) -> None:
    helmet(m, u, u.helmet, u.helmet if u.flared else c.KHAKI)
    _pouches(m, u)
    _canteen(m)
    with on(m, "chest"):
        _bag(m, (0, 0.19, -0.25), (0.36, 0.32, 0.19), u.pack)
        blanket = c.ZINC - 1 if u.flared else c.WEBBING
        with m.at((0.26, 0.41, -0.27), roll=90):
            profile = [(0.085, y) for y in (0, 0.1, 0.14, 0.38, 0.42, 0.52)]
            m.lathe(profile, 6, [blanket, c.LEATHER, blanket, c.LEATHER, blanket], (blanket - 2, blanket - 2))
        m.beam((0.08, 0.28, -0.36), (0.08, -0.16, -0.33), 0.035, 0.035, c.WOOD)
        m.box((0.08, 0.22, -0.365), (0.14, 0.17, 0.04), c.STEEL + 1, taper=0.75)


def rocketeer(m: Mesh, u: Uniform) -> None:
    helmet(m, u, u.helmet, c.BLACK + 1)
    with on(m, "head"):
        for _ in m.mirrored():
            m.tube((0.06, 0.29, 0.17), (0.072, 0.31, 0.235), 0.052, c.BLACK, ends=(None, c.WATER + 2))
    with on(m, "chest"):
        _bag(m, (0.03, 0.15, -0.26), (0.42, 0.36, 0.2), u.pack)
        for x in (-0.08, 0.05, 0.18):
            with m.at((x, 0.32, -0.29), pitch=-12, roll=-x * 70):
                profile = [(0.03, 0), (0.03, 0.1), (0.068, 0.16), (0.068, 0.25), (0, 0.42)]
                m.lathe(profile, 5, [c.STEEL, c.ARMY, c.YELLOW, c.RED], (None, None))


def medic(m: Mesh, u: Uniform) -> None:
    helmet(m, u, c.WHITE - 1 if u.flared else c.WHITE, u.helmet if u.flared else c.MEDIC_GREEN)
    with on(m, "head"), m.at((0, CROWN + 0.004, 0), pitch=-90):
        _plus(m, 0.19)
    with on(m, "chest"):
        _bag(m, (0, 0.22, -0.24), (0.36, 0.34, 0.17), c.WHITE - 1)
        with m.at((0, 0.22, -0.334), yaw=180):
            _plus(m, 0.24)
    with on(m, "hips"):
        for _ in m.mirrored():
            with m.at((0.29, -0.03, 0), yaw=90):
                _bag(m, (0, 0, 0), (0.26, 0.22, 0.12), c.WHITE - 1)
                with m.at((0, 0, 0.067)):
                    _plus(m, 0.14)
    for side in SIDES:
        with on(m, f"arm-{side}"):
            m.lathe([(0.108, -0.08), (0.101, -0.2)], 6, c.WHITE, (None, None))


def officer(m: Mesh, u: Uniform) -> None:
    cloth = u.tunic if u.flared else c.DRAB
    braid = c.ZINC + 2 if u.flared else c.BRASS + 1
    with on(m, "head"), m.at((0, 0.23, 0)):
        m.lathe([(0.175, 0), (0.175, 0.08)], 10, c.BLACK if u.flared else c.RED - 1, (c.BLACK, None))
        with m.at((0, 0.06, 0), pitch=-15 if u.flared else -6):
            m.lathe(
                [(0.16, -0.03), (0.24, 0.07), (0.22, 0.095), (0, 0.125)], 10, [cloth - 1, braid, cloth + 1]
            )
        with m.at((0, 0.01, 0.1), pitch=105):
            m.prism(
                [(-0.15, 0), (0.15, 0), (0.14, 0.12), (0.07, 0.19), (-0.07, 0.19), (-0.14, 0.12)],
                0.02,
                u.boots,
            )
        m.box((0, 0.08, 0.19), (0.06, 0.06, 0.04), braid)
    with on(m, "chest"):
        for _ in m.mirrored():
            m.beam((0.15, 0.475, 0), (0.33, 0.465, 0), 0.09, 0.025, braid)
            m.tube((0.045, 0.16, 0.21), (0.04, 0.31, 0.2), 0.045, c.BLACK + 1, sides=5, taper=0.7)
        m.beam((-0.2, 0.4, -0.17), (0.19, 0.0, -0.17), 0.03, 0.07, c.LEATHER + 1)
    with on(m, "hips"):
        m.loft([slab(-0.27, 0.6, 0.43), slab(0.06, 0.46, 0.33)], u.tunic, (u.tunic - 2, None))
        _bag(m, (0.3, -0.08, -0.03), (0.27, 0.28, 0.08), c.LEATHER + 1, yaw=90)
        m.tube((0.31, 0.09, -0.2), (0.31, 0.09, 0.13), 0.04, c.WHITE, sides=5)
        m.box((-0.27, -0.02, 0.02), (0.06, 0.2, 0.08), c.LEATHER, taper=1.5)


def scout(m: Mesh, u: Uniform) -> None:
    def dappled(_centre: Vector, _normal: Vector) -> int:
        return m.random.choice(u.camouflage)

    def hood(z: float, width: float, top: float, bottom: float) -> list[Point]:
        return [(x * width, bottom + (top - bottom) * (y + 1) / 2, z) for x, y in circle(7)]

    cloth: Paint = dappled
    with on(m, "head"):
        rings = [hood(0.13, 0.16, 0.31, -0.01), hood(0.19, 0.2, 0.36, -0.03), hood(0, 0.23, 0.44, -0.06)]
        rings += [hood(-0.17, 0.19, 0.4, -0.02), hood(-0.31, 0, 0.27, 0.27)]
        m.loft(rings, [c.BLACK, cloth, cloth, cloth], (c.BLACK, None))
        m.box((0, 0.05, 0.14), (0.24, 0.11, 0.1), u.straps + 1)
    with on(m, "chest"):
        hem = [(x * 0.45, 0.24 + 0.08 * (i % 2), z * 0.29) for i, (x, z) in enumerate(circle(12))]
        shoulders = [(x * 0.38, 0.46, z * 0.22) for x, z in circle(12)]
        m.loft([hem, shoulders, [(x, 0.53, z) for x, z in circle(12, 0.13)]], cloth, (u.tunic - 2, None))
        rows = [
            [(i * width, y - ragged * (i % 2), z + 0.022 * i * i) for i in range(-2, 3)]
            for width, y, z, ragged in (
                (0.13, 0.36, -0.25, 0),
                (0.16, 0.02, -0.31, 0),
                (0.18, -0.3, -0.36, 0.12),
            )
        ]
        for row in range(2):
            for i in range(4):
                a, b, d, e = rows[row][i], rows[row][i + 1], rows[row + 1][i + 1], rows[row + 1][i]
                m.sheet([a, b, d], cloth, u.tunic - 2)
                m.sheet([a, d, e], cloth, u.tunic - 2)
    _pouches(m, u)


def support(m: Mesh, u: Uniform) -> None:
    helmet(m, u, u.helmet, c.BRASS)
    with on(m, "chest"):
        for _ in m.mirrored():
            path = [
                (-0.16, 0.0, 0.17),
                (0.03, 0.22, 0.2),
                (0.18, 0.41, 0.17),
                (0.21, 0.5, 0),
                (0.19, 0.42, -0.2),
            ]
            points = [Vector(point) for point in path]
            rungs = [a.lerp(b, step / 4) for a, b in pairwise(points) for step in range(4)]
            across, out = Vector((0.065, 0, 0)), Vector((0, 0.012, 0.012))
            for i, (a, b) in enumerate(zip(rungs, [*rungs[1:], points[-1]], strict=True)):
                quad = [a - across + out, a + across + out, b + across + out, b - across + out]
                m.sheet(quad, c.BRASS - 2 if i % 2 else c.BRASS + 1)
        for y in (0.08, 0.3):
            m.box((0, y, -0.27), (0.44, 0.2, 0.2), c.STEEL if u.flared else c.ARMY)
            m.box((0, y + 0.02, -0.27), (0.3, 0.05, 0.21), c.YELLOW - 1)
        m.box((0, 0.41, -0.27), (0.18, 0.03, 0.05), c.BLACK)
    _canteen(m)


def rifleman(m: Mesh, u: Uniform) -> None:
    """A small peaked cap and no pack, but a fat blanket roll over one shoulder."""
    with on(m, "head"):
        rings = [slab(0.22, 0.32, 0.35), slab(0.3, 0.33, 0.36), slab(0.39, 0.27, 0.32, z=0.02)]
        m.loft(rings, [u.tunic - 2, u.tunic], (None, u.tunic + 1))
        with m.at((0, 0.24, 0.15), pitch=100):
            m.prism([(-0.14, 0), (0.14, 0), (0.1, 0.19), (-0.1, 0.19)], 0.025, u.tunic - 1)
    blanket = c.WEBBING if u.flared else c.OLIVE
    with on(m, "chest"), m.at((0.03, 0.2, -0.02), roll=-40):
        rings = [
            [(x, y * (0.41 + out), z * (0.28 + out)) for x, out in circle(5, 0.12)] for z, y in circle(8)
        ]
        m.loft([*rings, rings[0]], [blanket, blanket - 1] * 4, (None, None))
    with on(m, "hips"):
        m.tube((-0.24, -0.1, -0.25), (0.2, 0.02, -0.25), 0.085, u.helmet + 1, ends=(c.ZINC, c.ZINC))
    _pouches(m, u)


def _belt(m: Mesh, path: list[Point], width: float) -> None:
    rungs = [Vector(a).lerp(Vector(b), step / 3) for a, b in pairwise(path) for step in range(3)]
    across = Vector((width / 2, 0, 0))
    for i, (a, b) in enumerate(pairwise([*rungs, Vector(path[-1])])):
        m.sheet([a - across, a + across, b + across, b - across], c.BRASS - 2 if i % 2 else c.BRASS + 1)


def gunner(m: Mesh, u: Uniform) -> None:
    """A case of spare barrels across the shoulders like a yoke, with belts hanging from it."""
    helmet(m, u, u.helmet, u.helmet)
    with on(m, "chest"):
        with m.at((0.66, 0.47, -0.27), roll=90):
            profile = [(0.095, 0), (0.075, 0.14), (0.075, 1.18), (0.095, 1.32)]
            m.lathe(profile, 6, [c.ZINC + 1, c.STEEL + 1, c.ZINC + 1])
        for _ in m.mirrored():
            _belt(m, [(0.15, -0.05, 0.2), (0.17, 0.38, 0.2), (0.21, 0.53, 0), (0.2, 0.5, -0.22)], 0.13)
            _belt(m, [(0.4, 0.56, -0.3), (0.4, 0.28, -0.42), (0.38, -0.08, -0.44)], 0.17)
    with on(m, "hips"):
        m.tube((0, 0.06, -0.16), (0, 0.06, -0.33), 0.15, c.ARMY, ends=(None, c.ARMY + 1))


def sniper(m: Mesh, u: Uniform) -> None:
    """A walking bush under a wide brim. Its leaves are dull, or it would be lost against the grass."""

    def leaves(_centre: Vector, _normal: Vector) -> int:
        return m.random.choice((c.DRAB, c.DRAB - 1, c.OLIVE - 1, c.OLIVE - 2, c.CANVAS, u.tunic - 1))

    def ragged(y: float, radius: float, droop: float, z: float = 0) -> list[Point]:
        return [(a, y - droop * (i % 2), z + b) for i, (a, b) in enumerate(circle(12, radius))]

    with on(m, "head"):
        rings = [ragged(0.28, 0.35, 0.035), ragged(0.32, 0.18, 0), ragged(0.44, 0.13, 0)]
        m.loft(rings, [u.tunic, c.OLIVE - 2], (c.BLACK + 1, u.tunic))
        m.box((0, 0.06, 0.03), (0.3, 0.15, 0.33), c.OLIVE - 1)
    with on(m, "chest"):
        m.blob((0, 0.24, -0.32), (0.4, 0.42, 0.3), leaves, sides=6, rings=3, rough=0.18)
        for _ in m.mirrored():
            m.blob((0.35, 0.4, -0.05), (0.26, 0.17, 0.27), leaves, sides=6, rough=0.22)
            for tip in ((0.7, 0.6, -0.25), (0.52, 0.66, -0.6), (0.16, 0.8, -0.62), (0.6, 0.15, -0.55)):
                with m.along((tip[0] * 0.4, 0.35, -0.25), [v + m.spread(0.08) for v in tip]) as length:
                    m.lathe([(0, 0), (0.08, length * 0.7), (0, length)], 3, leaves)
    with on(m, "hips"):
        m.loft([ragged(-0.14, 0.38, 0.14, -0.04), ragged(0.16, 0.2, 0)], leaves, (c.OLIVE - 2, None))


def pioneer(m: Mesh, u: Uniform) -> None:
    """Steel plates, satchel charges, and a shovel and a pick crossed high behind the head."""
    helmet(m, u, u.helmet, c.YELLOW)
    with on(m, "chest"):
        m.box((0, 0.23, 0.19), (0.34, 0.34, 0.05), c.ZINC, taper=1.2)
        m.box((0, 0.2, -0.23), (0.34, 0.3, 0.14), u.pack)
        with m.at((0, 0.25, -0.32), pitch=-12):
            with m.at(roll=33):
                m.beam((0, -0.35, 0), (0, 0.55, 0), 0.05, 0.05, c.WOOD + 1)
                m.prism(
                    [(-0.14, 0.52), (0.14, 0.52), (0.14, 0.74), (0, 0.87), (-0.14, 0.74)], 0.04, c.ZINC + 1
                )
            with m.at((0, 0, -0.03), roll=-33):
                m.beam((0, -0.35, 0), (0, 0.74, 0), 0.05, 0.05, c.WOOD + 1)
                m.prism([(-0.3, 0.63), (0, 0.69), (0.3, 0.63), (0, 0.81)], 0.07, c.ZINC + 1)
    for side in SIDES:
        with on(m, f"arm-{side}"), m.at((0.05, 0.07, 0), roll=-28):
            m.box((0, 0, 0), (0.26, 0.08, 0.28), c.ZINC, taper=0.75)
    with on(m, "hips"):
        for _ in m.mirrored():
            _bag(m, (0.31, -0.05, 0), (0.28, 0.24, 0.15), c.BURLAP, yaw=90)


def sergeant(m: Mesh, u: Uniform) -> None:
    """A side cap, a long coat and a signal flag."""
    with on(m, "head"), m.at((0, 0.24, 0), roll=-10):
        rings = [slab(0, 0.32, 0.37), slab(0.09, 0.28, 0.41), slab(0.16, 0.07, 0.42)]
        m.loft(rings, [u.tunic - 2, u.tunic + 1], (u.tunic - 2, u.tunic - 2))
    with on(m, "chest"):
        m.lathe([(0.17, 0.43), (0.24, 0.54)], 6, c.WHITE - 1, (None, u.tunic - 2))
        m.beam((0.2, 0.42, 0.18), (-0.17, 0.0, 0.18), 0.03, 0.07, c.LEATHER + 1)
        with m.at((0.14, 0, -0.21), pitch=-16):
            m.beam((0, 0, 0), (0, 1.25, 0), 0.04, 0.04, c.WOOD)
            # The cloth is bent, so that the camera never sees it all edge on.
            top, foot = (0, 1.25, 0), (0, 0.85, 0)
            high, low = (-0.3, 1.22, 0.02), (-0.3, 0.87, -0.1)
            m.sheet([top, high, low], c.BRICK + 2)
            m.sheet([top, low, foot], c.BRICK + 2)
            notch = (-0.38, 1.02, -0.22)
            m.sheet([high, notch, low], c.WHITE)
            m.sheet([high, (-0.42, 1.24, -0.36), notch], c.WHITE)
            m.sheet([low, notch, (-0.48, 0.8, -0.44)], c.WHITE)
    with on(m, "hips"):
        m.loft([slab(-0.18, 0.58, 0.42), slab(0.06, 0.46, 0.33)], u.tunic, (u.tunic - 2, None))
        _bag(m, (-0.3, -0.04, 0), (0.22, 0.24, 0.08), c.LEATHER + 1, yaw=90)
    for side in SIDES:
        with on(m, f"thigh-{side}"):
            rings = [slab(-0.5, 0.38, 0.48, x=0.05), slab(-0.04, 0.27, 0.35)]
            m.loft(rings, u.tunic, (u.tunic - 2, u.tunic))


def spotter(m: Mesh, u: Uniform) -> None:
    """Headphones, and a tall radio under a taller aerial."""
    with on(m, "head"):
        m.loft([slab(0.24, 0.3, 0.32), slab(0.34, 0.23, 0.25)], u.hair, (u.hair, u.hair + 1))
        for _ in m.mirrored():
            m.tube((0.13, 0.16, 0), (0.23, 0.16, 0), 0.095, c.BLACK + 1, ends=(None, c.ZINC + 1))
            for start, end in pairwise([(0.19, 0.22, 0), (0.13, 0.36, 0), (0, 0.375, 0)]):
                m.beam(start, end, 0.08, 0.03, c.BLACK, capped=False)
    with on(m, "chest"):
        m.box((0, 0.3, -0.32), (0.46, 0.66, 0.28), c.ZINC if u.flared else c.ARMY + 1)
        m.box((0, 0.635, -0.32), (0.38, 0.02, 0.2), c.BLACK)
        m.box((0.08, 0.66, -0.32), (0.14, 0.04, 0.12), c.YELLOW + 1)
        with m.at((0, 0.4, -0.465), yaw=180):
            m.panel((0, 0, 0), 0.34, 0.3, c.BLACK)
            m.panel((0, 0.06, 0.005), 0.24, 0.08, c.YELLOW + 1)
        with m.at((-0.14, 0.63, -0.34), pitch=-8):
            m.lathe([(0.05, 0), (0.025, 0.14), (0.02, 1.0)], 4, [c.BLACK, c.ZINC + 2], (None, None))
            for x, z in circle(4, 0.26):
                m.tube((0, 0.98, 0), (x, 1.1, z), 0.024, c.ZINC + 2, sides=3)
        for _ in m.mirrored():
            m.tube((0.045, 0.16, 0.21), (0.04, 0.31, 0.2), 0.045, c.BLACK + 1, sides=5, taper=0.7)


def flamer(m: Mesh, u: Uniform) -> None:
    """A masked hood between two fat fuel tanks."""
    with on(m, "head"):
        m.lathe([(0.22, -0.04), (0.21, 0.27), (0.12, 0.39)], 8, [u.helmet, u.helmet + 1])
        m.tube((0, 0.08, 0.16), (0, 0.02, 0.33), 0.07, c.ZINC, ends=(None, c.BLACK))
        for _ in m.mirrored():
            m.tube((0.075, 0.2, 0.15), (0.09, 0.2, 0.225), 0.058, c.BLACK, sides=5, ends=(None, c.YELLOW + 1))
    with on(m, "chest"):
        for _ in m.mirrored():
            with m.at((0.2, 0, -0.36)):
                profile = [
                    (0.11, -0.12),
                    (0.19, -0.03),
                    (0.19, 0.44),
                    (0.19, 0.54),
                    (0.16, 0.66),
                    (0.06, 0.73),
                ]
                m.lathe(profile, 7, [c.RED - 2, c.RED, c.YELLOW, c.RED, c.RED + 1], (c.RED - 2, c.ZINC))
        hose = [(-0.3, -0.05, -0.36), (-0.44, -0.16, -0.12), (-0.34, -0.08, 0.14), (-0.16, 0.06, 0.18)]
        for start, end in pairwise(hose):
            m.tube(start, end, 0.04, c.BLACK + 1, sides=4)


def hunter(m: Mesh, u: Uniform) -> None:
    """Two spare warheads that spread from his back like horns, and a mine between them."""
    helmet(m, u, u.helmet, c.KHAKI)
    with on(m, "chest"):
        m.tube((0, 0.2, -0.17), (0, 0.2, -0.38), 0.21, c.RUST, sides=8, ends=(None, c.RUST + 1))
        m.tube((0, 0.2, -0.38), (0, 0.2, -0.42), 0.07, c.ZINC + 1, sides=5)
        m.lathe([(0.22, 0.41), (0.16, 0.5)], 6, c.RED - 1, (None, c.RED - 2))
        for _ in m.mirrored():
            with m.at((0, 0.1, -0.22), pitch=-14), m.at(roll=-36):
                m.lathe([(0.04, -0.3), (0.04, 0.52)], 5, c.KHAKI - 2, (c.BLACK, None))
                with m.at((0, 0.5, 0)):
                    warhead(m)
    _pouches(m, u)


KITS: tuple[Callable[[Mesh, Uniform], None], ...] = (
    infantry,
    rocketeer,
    medic,
    officer,
    scout,
    support,
    rifleman,
    gunner,
    sniper,
    pioneer,
    sergeant,
    spotter,
    flamer,
    hunter,
)


def kits(u: Uniform) -> list[Mesh]:
    meshes = [Mesh(f"kit-{kit.__name__}") for kit in KITS]
    for kit, mesh in zip(KITS, meshes, strict=True):
        kit(mesh, u)
    return meshes

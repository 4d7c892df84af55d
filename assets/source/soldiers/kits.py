"""Each class's headgear and load. From above, the head and the back are what tell the classes apart."""

from collections.abc import Callable
from itertools import pairwise

from mathutils import Vector

from modelling import palette as c
from modelling.mesh import Mesh, Paint, Point, circle, slab
from soldiers.body import Uniform
from soldiers.skeleton import SIDES, on

CROWN = 0.42
LOADOUTS = {
    "infantry": "rifle",
    "rocketeer": "launcher",
    "medic": "carbine",
    "officer": "submachine-gun",
    "scout": "scoped-rifle",
    "support": "machine-gun",
}


def _helmet(m: Mesh, u: Uniform, colour: int, band: int) -> None:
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
    _helmet(m, u, u.helmet, u.helmet if u.flared else c.KHAKI)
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
    _helmet(m, u, u.helmet, c.BLACK + 1)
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
    _helmet(m, u, c.WHITE - 1 if u.flared else c.WHITE, u.helmet if u.flared else c.MEDIC_GREEN)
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
    _helmet(m, u, u.helmet, c.BRASS)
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


KITS: tuple[Callable[[Mesh, Uniform], None], ...] = (infantry, rocketeer, medic, officer, scout, support)


def kits(u: Uniform) -> list[Mesh]:
    meshes = [Mesh(f"kit-{kit.__name__}") for kit in KITS]
    for kit, mesh in zip(KITS, meshes, strict=True):
        kit(mesh, u)
    return meshes

"""Uniforms, and the bare-headed body that wears them."""

from dataclasses import dataclass

from modelling import palette as c
from modelling.mesh import Mesh, slab
from soldiers.skeleton import ANKLE_HEIGHT, FOREARM, SHIN, SIDES, THIGH, UPPER_ARM, on


@dataclass(frozen=True)
class Uniform:
    name: str
    tunic: int
    trousers: int
    helmet: int
    straps: int
    pack: int
    gaiters: int
    boots: int
    hair: int
    camouflage: tuple[int, ...]
    flared: bool
    skin: int = c.SKIN


ALLIES = Uniform(
    name="allies",
    tunic=c.KHAKI,
    trousers=c.DRAB + 1,
    helmet=c.OLIVE - 1,
    straps=c.OLIVE - 1,
    pack=c.CANVAS - 1,
    gaiters=c.WEBBING,
    boots=c.LEATHER,
    hair=c.LEATHER,
    camouflage=(c.KHAKI, c.OLIVE - 1, c.KHAKI + 1, c.DRAB - 1, c.DRAB + 1),
    flared=False,
)
AXIS = Uniform(
    name="axis",
    tunic=c.FIELD_GREY,
    trousers=c.CHARCOAL,
    helmet=c.CHARCOAL,
    straps=c.BLACK,
    pack=c.LEATHER,
    gaiters=c.BLACK + 1,
    boots=c.BLACK,
    hair=c.STRAW - 2,
    camouflage=(c.FIELD_GREY, c.CHARCOAL, c.ZINC - 1, c.CHARCOAL - 2),
    flared=True,
)


def _torso(m: Mesh, u: Uniform) -> None:
    with on(m, "hips"):
        hem = -0.14 if u.flared else -0.07
        rings = [slab(hem, 0.5, 0.35), slab(0.07, 0.44, 0.31), slab(0.15, 0.44, 0.31)]
        m.loft(rings, [u.tunic - 1, u.straps], (u.trousers - 1, u.tunic))
        m.panel((0, 0.11, 0.16), 0.08, 0.07, c.ZINC + 1 if u.flared else c.BRASS)
    with on(m, "chest"):
        rings = [
            slab(-0.03, 0.39, 0.27),
            slab(0.2, 0.48, 0.34),
            slab(0.38, 0.52, 0.32),
            slab(0.46, 0.34, 0.22),
        ]
        m.loft(rings, [u.tunic, u.tunic, u.tunic + 1], (None, u.tunic))
        m.lathe([(0.14, 0.44), (0.12, 0.51)], 6, u.straps if u.flared else u.tunic - 2, (None, u.skin - 1))
        for _ in m.mirrored():
            path = [(0.0, 0.15), (0.2, 0.178), (0.385, 0.168), (0.47, 0.115), (0.47, -0.115), (0.385, -0.168)]
            for (y1, z1), (y2, z2) in zip(path, [*path[1:], (0.2, -0.178)], strict=True):
                m.face([(0.08, y1, z1), (0.15, y1, z1), (0.15, y2, z2), (0.08, y2, z2)], u.straps)


def _head(m: Mesh, u: Uniform) -> None:
    with on(m, "head"):
        rings = [slab(0, 0.18, 0.19, z=0.03), slab(0.08, 0.27, 0.28, z=0.01), slab(0.27, 0.28, 0.29, z=0.005)]
        m.loft(rings, u.skin, (u.skin - 2, None))
        m.box((0, 0.18, -0.07), (0.29, 0.17, 0.17), u.hair)
        m.loft([slab(0.09, 0.06, 0.06, 0, z=0.16), [(0, 0.19, 0.15)] * 4], u.skin - 1)
        for _ in m.mirrored():
            m.panel((0.052, 0.17, 0.154), 0.03, 0.042, c.BLACK)


def _arm(m: Mesh, u: Uniform, side: str) -> None:
    with on(m, f"arm-{side}"):
        profile = [(0.05, 0.085), (0.108, 0.02), (0.086, -UPPER_ARM - 0.02)]
        m.lathe(profile, 6, [u.tunic + 1, u.tunic])
    with on(m, f"forearm-{side}"):
        m.lathe([(0, 0.07), (0.09, 0), (0.075, 0.08 - FOREARM)], 6, u.tunic, (None, u.tunic - 2))
        profile = [(0.045, 0.09 - FOREARM), (0.076, 0.01 - FOREARM), (0.05, -0.065 - FOREARM)]
        m.lathe(profile, 5, u.skin, (None, u.skin))


def _leg(m: Mesh, u: Uniform, side: str) -> None:
    with on(m, f"thigh-{side}"):
        m.lathe([(0.115, 0.05), (0.135, -0.16), (0.105, -THIGH)], 6, u.trousers, (None, u.trousers))
    with on(m, f"shin-{side}"):
        top = -0.09 if u.flared else -0.19
        profile = [(0, 0.09), (0.108, 0.01), (0.112, top), (0.092, top - 0.02), (0.08, -SHIN - 0.02)]
        m.lathe(profile, 6, [u.trousers, u.trousers, u.trousers - 1, u.gaiters], (None, None))
    with on(m, f"foot-{side}"):
        sole = -ANKLE_HEIGHT
        rings = [
            slab(sole, 0.16, 0.32, 0, z=0.06),
            slab(sole + 0.08, 0.16, 0.31, 0, z=0.06),
            slab(0.04, 0.13, 0.16, 0),
        ]
        m.loft(rings, [u.boots - 1, u.boots], (c.BLACK, u.boots))


def body(u: Uniform) -> Mesh:
    m = Mesh("body")
    _torso(m, u)
    _head(m, u)
    for side in SIDES:
        _arm(m, u, side)
        _leg(m, u, side)
    return m

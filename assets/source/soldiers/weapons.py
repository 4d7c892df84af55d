"""Weapons, oversized to read from above. All share their two grips, so every clip fits them."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from modelling import palette as c
from modelling.mesh import Mesh
from soldiers.body import Uniform
from soldiers.skeleton import BORE_HEIGHT, FOREGRIP, on


def _side(m: Mesh, outline: Sequence[tuple[float, float]], width: float, colour: int) -> None:
    """A part cut from its side view: pairs of (forward, up)."""
    with m.at(yaw=-90):
        m.prism(outline, width, colour)


def _barrel(
    m: Mesh, start: float, end: float, radius: float, colour: int = c.STEEL, y: float = BORE_HEIGHT
) -> None:
    m.tube((0, y, start), (0, y, end), radius, colour, sides=5, ends=(colour, c.BLACK))


def _butt(m: Mesh, colour: int) -> None:
    _side(m, [(-0.35, -0.09), (-0.06, 0.0), (0.0, 0.03), (0.0, 0.08), (-0.35, 0.07)], 0.07, colour)


def _long_arm(m: Mesh, stock_end: float, muzzle: float, wood: int) -> None:
    _butt(m, wood)
    _side(m, [(-0.02, 0.0), (0.16, -0.01), (stock_end, 0.04), (stock_end, 0.105), (-0.02, 0.09)], 0.075, wood)
    m.box((0, 0.1, 0.1), (0.06, 0.05, 0.24), c.STEEL + 1)
    m.box((0, 0.07, stock_end - 0.08), (0.085, 0.09, 0.035), c.STEEL)
    _barrel(m, stock_end, muzzle, 0.025)
    m.box((0, 0.12, muzzle - 0.04), (0.02, 0.04, 0.03), c.STEEL)


def _grip(m: Mesh, z: float, colour: int, top: float = 0.06) -> None:
    m.beam((0, top, z + 0.02), (0, -0.1, z - 0.02), 0.05, 0.06, colour)


def rifle(m: Mesh, _u: Uniform) -> None:
    _long_arm(m, 0.62, 0.84, c.WALNUT)
    _side(m, [(0.76, 0.02), (0.98, 0.03), (1.04, 0.06), (0.76, 0.06)], 0.018, c.ZINC + 2)


def carbine(m: Mesh, _u: Uniform) -> None:
    _long_arm(m, 0.46, 0.68, c.WALNUT + 1)
    m.box((0, -0.05, 0.14), (0.045, 0.14, 0.07), c.STEEL)


def scoped_rifle(m: Mesh, _u: Uniform) -> None:
    _long_arm(m, 0.62, 0.98, c.WALNUT - 1)
    with m.at((0, 0.165, -0.02), pitch=90):
        profile = [(0.045, 0), (0.03, 0.07), (0.03, 0.24), (0.052, 0.34)]
        m.lathe(profile, 5, c.BLACK + 1, (c.WATER, c.WATER + 2))
    _barrel(m, 0.66, 0.8, 0.045, c.BURLAP)


def submachine_gun(m: Mesh, u: Uniform) -> None:
    m.box((0, 0.075, 0.1), (0.075, 0.09, 0.36), c.STEEL)
    _barrel(m, 0.28, 0.58, 0.027)
    _barrel(m, 0.54, 0.62, 0.038, c.STEEL + 1)
    _grip(m, 0, c.BLACK if u.flared else c.WALNUT)
    m.box((0, -0.09, 0.26 if u.flared else 0.15), (0.04, 0.28, 0.06), c.STEEL + 1)
    if u.flared:
        m.beam((0, 0.06, -0.06), (0, 0.02, -0.34), 0.05, 0.03, c.STEEL)
        m.box((0, 0, -0.34), (0.06, 0.14, 0.03), c.STEEL)
    else:
        _butt(m, c.WALNUT)
        m.box((0, 0.045, 0.35), (0.07, 0.07, 0.22), c.WALNUT)


def machine_gun(m: Mesh, u: Uniform) -> None:
    _butt(m, c.TIMBER if u.flared else c.WALNUT)
    m.box((0, 0.085, 0.14), (0.11, 0.13, 0.38), c.STEEL)
    with m.at((0, BORE_HEIGHT, 0.33), pitch=90):
        profile = [(0.052, 0), (0.052, 0.4), (0.025, 0.42), (0.025, 0.5), (0.05, 0.6)]
        m.lathe(profile, 6, [c.STEEL + 2, c.STEEL, c.STEEL, c.STEEL], (None, c.BLACK))
    _grip(m, 0, c.BLACK)
    m.box((0.12, 0.02, 0.15), (0.13, 0.17, 0.15), c.ARMY)
    m.box((0.08, 0.135, 0.15), (0.17, 0.05, 0.09), c.BRASS)
    for _ in m.mirrored():
        m.beam((0.02, 0.06, 0.7), (0.13, -0.17, 0.76), 0.025, 0.025, c.STEEL, capped=False)


def launcher(m: Mesh, u: Uniform) -> None:
    # The tube rides above and outside the grips, which lays it on the shoulder in every aiming pose.
    paint = c.KHAKI - 1 if u.flared else c.ARMY
    with m.at((-0.06, 0.19, 0), pitch=90):
        profile = [(0.12, -0.72), (0.075, -0.58), (0.075, 0.52), (0.08, 0.53), (0.08, 0.62), (0.105, 0.76)]
        m.lathe(profile, 8, [c.STEEL, paint, paint, c.YELLOW, c.STEEL], (c.BLACK - 2, c.BLACK - 2))
        m.lathe([(0.085, -0.38), (0.085, -0.12)], 8, c.WALNUT, (None, None))
    for z in (0, FOREGRIP[2]):
        m.beam((-0.04, 0.14, z), (0, -0.08, z), 0.06, 0.05, c.WALNUT)
    if u.flared:
        m.box((0, 0.23, 0.42), (0.32, 0.3, 0.025), paint - 1)
    else:
        m.box((0.02, 0.28, 0.4), (0.09, 0.1, 0.02), c.STEEL)


def pistol(m: Mesh, _u: Uniform) -> None:
    # It sits in the left hand, which leads when aiming and keeps the weapon while the right is busy.
    with m.at(FOREGRIP):
        _grip(m, 0, c.WALNUT)
        m.box((0, 0.1, 0.07), (0.06, 0.08, 0.26), c.STEEL + 2)
        m.box((0, 0.04, 0.08), (0.025, 0.05, 0.08), c.STEEL)
        _barrel(m, 0.2, 0.3, 0.025, y=0.105)


def bolt_rifle(m: Mesh, _u: Uniform) -> None:
    _long_arm(m, 0.76, 0.92, c.WOOD)
    m.beam((0, 0.12, 0.04), (-0.11, 0.1, 0.02), 0.025, 0.025, c.ZINC + 1)
    m.box((-0.12, 0.1, 0.02), (0.05, 0.05, 0.05), c.ZINC + 2)
    for end in ((0, -0.05, -0.24), (0, 0.04, 0.62)):
        m.beam((0, -0.14, 0.16), end, 0.04, 0.015, c.LEATHER, capped=False)


def machine_pistol(m: Mesh, _u: Uniform) -> None:
    _barrel(m, -0.1, 0.34, 0.045, c.STEEL + 1)
    _barrel(m, 0.34, 0.56, 0.022)
    m.box((0, 0.035, 0.07), (0.07, 0.06, 0.3), c.RUST - 1)
    _grip(m, 0, c.RUST - 1)
    m.box((0, -0.13, FOREGRIP[2]), (0.04, 0.38, 0.055), c.ZINC)
    m.box((0, 0.125, 0.53), (0.03, 0.06, 0.03), c.STEEL)


def mg42(m: Mesh, _u: Uniform) -> None:
    butt = [(-0.36, -0.08), (-0.24, 0.02), (-0.04, 0.03), (-0.04, 0.12), (-0.26, 0.1), (-0.36, 0.15)]
    _side(m, butt, 0.07, c.TIMBER)
    m.box((0, 0.085, 0.14), (0.1, 0.13, 0.38), c.STEEL)
    with m.at((0, BORE_HEIGHT, 0.33), pitch=90):
        # A square jacket, whose dark bands are its slots.
        profile = [*((0.062, i * 0.1) for i in range(6)), (0.025, 0.54), (0.06, 0.68)]
        m.lathe(profile, 4, [c.ZINC - 1, c.BLACK] * 2 + [c.ZINC - 1, c.STEEL, c.STEEL], (None, c.BLACK))
    _grip(m, 0, c.TIMBER)
    belt = [(0.04, 0.14), (0.12, 0.13), (0.19, 0.08), (0.23, 0), (0.24, -0.09), (0.24, -0.18)]
    for i, ((x1, y1), (x2, y2)) in enumerate(pairwise(belt)):
        m.sheet(
            [(x1, y1, 0.08), (x1, y1, 0.2), (x2, y2, 0.2), (x2, y2, 0.08)], c.BRASS + (-2 if i % 2 else 1)
        )
    for _ in m.mirrored():
        m.beam((0.02, 0.06, 0.78), (0.17, -0.19, 0.84), 0.025, 0.025, c.STEEL, capped=False)


def flamethrower(m: Mesh, _u: Uniform) -> None:
    with m.at((0, BORE_HEIGHT, 0), pitch=90):
        profile = [(0.035, -0.2), (0.035, 0.4), (0.065, 0.42), (0.065, 0.62), (0.045, 0.66), (0.095, 0.8)]
        m.lathe(profile, 6, [c.ZINC, c.STEEL, c.RED, c.STEEL, c.SOOT], (c.BLACK, c.YELLOW + 1))
    _barrel(m, 0.05, 0.36, 0.035, c.BRASS, BORE_HEIGHT + 0.07)
    for z in (0, FOREGRIP[2]):
        _grip(m, z, c.BLACK + 1)


def warhead(m: Mesh) -> None:
    """A Panzerfaust's, pointing up from its neck."""
    profile = [(0.04, 0), (0.145, 0.18), (0.145, 0.25), (0.05, 0.44)]
    m.lathe(profile, 6, [c.KHAKI, c.RED, c.KHAKI + 2], (None, c.KHAKI))


def panzerfaust(m: Mesh, _u: Uniform) -> None:
    with m.at((0, BORE_HEIGHT - 0.02, 0), pitch=90):
        profile = [(0.048, -0.5), (0.048, -0.38), (0.048, 0.46)]
        m.lathe(profile, 6, [c.RED, c.KHAKI - 1], (c.BLACK, None))
        with m.at((0, 0.44, 0)):
            warhead(m)
    m.box((0, 0.125, 0.16), (0.04, 0.03, 0.26), c.STEEL)
    m.box((0, 0.2, 0.32), (0.05, 0.2, 0.02), c.STEEL)


WEAPONS: tuple[Callable[[Mesh, Uniform], None], ...] = (
    rifle,
    launcher,
    carbine,
    submachine_gun,
    scoped_rifle,
    machine_gun,
    pistol,
    bolt_rifle,
    machine_pistol,
    mg42,
    flamethrower,
    panzerfaust,
)


def weapons(u: Uniform) -> list[Mesh]:
    meshes = [Mesh(f"weapon-{weapon.__name__.replace('_', '-')}") for weapon in WEAPONS]
    for weapon, mesh in zip(WEAPONS, meshes, strict=True):
        with on(mesh, "weapon"):
            weapon(mesh, u)
    return meshes

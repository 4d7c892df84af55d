"""Dug-in positions and wrecks, and the mission objects among them, before and after."""

from itertools import pairwise

from modelling import palette as c
from modelling.mesh import Mesh, circle, slab
from props.catalogue import EDGE, VEHICLE, WORKS, prop, tiles
from props.parts import PROUD, log, pennant, rock, sandbag, sides, trestle, wooden_crate
from props.scatter import crater, scorch


def _track(m: Mesh) -> None:
    outline = [(-2.3, 0), (2.0, 0), (2.75, 0.65), (2.55, 1.0), (-2.6, 1.0), (-2.8, 0.6)]
    m.prism(outline, 0.6, c.BLACK + 1, 1.3)
    for i in range(6):
        x = i * 0.82 - 2.15
        m.tube((x, 0.42, 1.5), (x, 0.42, 1.66), 0.37, c.BLACK, sides=8, ends=(None, m.vary(c.RUST)))
    m.box((-0.5, 1.06, 1.33), (4.4, 0.07, 0.72), m.mottled(c.DRAB - 1))


@prop(tiles(3, 2), VEHICLE)
def tank_wreck(m: Mesh) -> None:
    def burnt(*_: object) -> int:
        return m.random.choice((c.CANVAS - 1, c.CANVAS - 2, c.DRAB, c.RUST, c.SOOT + 2))

    for _ in m.mirrored("z"):
        _track(m)
    m.prism([(-2.6, 0.4), (2.2, 0.4), (2.7, 0.9), (1.7, 1.25), (1.5, 1.6), (-2.5, 1.6)], 2.2, burnt)
    with m.at((-1.6, 1.61, 0.1), scale=(0.9, 1, 1)):
        scorch(m)
    for i in range(4):
        m.box((-2.2 + i * 0.25, 1.62, 0), (0.14, 0.06, 1.6), c.SOOT - 1)
    with m.at((0, 1.62, 0), yaw=-24, roll=-7):
        m.loft([slab(0, 2.3, 1.9), slab(0.35, 2.2, 1.8), slab(0.75, 1.8, 1.4)], burnt)
        m.box((1.15, 0.38, 0), (0.4, 0.48, 0.75), c.DRAB - 1)
        m.tube((1.3, 0.38, 0), (2.85, 0.05, 0), 0.11, c.CANVAS - 2, taper=0.8)
        m.tube((2.7, 0.08, 0), (3.0, 0.02, 0), 0.15, c.RUST, ends=(c.RUST, c.BLACK))
        with m.at((-0.35, 0.75, 0)):
            m.lathe([(0.42, 0), (0.4, 0.22), (0.3, 0.22), (0.3, 0.05)], 8, c.DRAB - 1, (None, c.BLACK - 2))
            m.tube((-0.5, 0.5, 0), (-0.56, 0.52, 0), 0.33, c.RUST, sides=8)
    for a, b in pairwise(((2.0, 0.04, 1.35), (2.45, 0.1, 1.6), (2.8, 0.04, 1.68))):
        m.beam(a, b, 0.5, 0.07, c.RUST - 1)
    with m.at(scale=(2.9, 1, 1.95)):
        scorch(m)


@prop(tiles(2, 2), VEHICLE)
def pillbox(m: Mesh) -> None:
    levels = ((0, 3.9), (1.1, 3.6), (1.1, 3.2), (1.45, 3.2), (1.45, 3.7), (2.0, 3.6), (2.25, 2.9))
    concrete = m.mottled(c.ZINC - 1)
    paints = [concrete, c.ZINC - 2, c.BLACK - 2, c.ZINC - 2, concrete, concrete]
    m.loft([slab(y, side, side, 0.22) for y, side in levels], paints)
    for _ in sides(m, 3.4, 3.4):
        for x in (-0.9, 0.9):
            m.box((x, 1.28, -0.1), (0.45, 0.4, 0.4), c.ZINC - 1)
    for x, z in circle(5, 0.8):
        m.blob((x, 2.25, z), (0.7, 0.2, 0.7), m.sunlit(c.OLIVE), sides=6)


@prop((EDGE[0], 2.4), WORKS)
def gun_nest(m: Mesh) -> None:
    """An edge. The gun points to -Z."""
    m.blob((0, 0, -0.35), (1.25, 0.6, 0.55), m.mottled(c.EARTH), sides=8, rings=3)
    for y in (0.16, 0.46):
        log(m, (-1.15, y, 0.1), (1.15, y, 0.1), 0.16)
    for x in (-0.98, -0.33, 0.33, 0.98):
        sandbag(m, (x, 0.66, -0.12), 0.68)
    for x in (-0.8, 0.8):
        sandbag(m, (x, 0.91, -0.1), 0.85)
    m.box((0, 1.02, -0.05), (0.13, 0.17, 0.65), c.BLACK + 1)
    m.tube((0, 1.04, -0.35), (0, 1.07, -0.85), 0.06, c.STEEL)
    m.tube((0, 1.07, -0.85), (0, 1.09, -1.15), 0.03, c.BLACK, taper=1.6)
    m.beam((0, 1.02, 0.25), (0, 0.96, 0.5), 0.07, 0.15, c.WALNUT)
    for _ in m.mirrored():
        m.beam((0, 1.03, -0.65), (0.25, 0.45, -0.72), 0.04, 0.04, c.STEEL, capped=False)
    m.beam((0.05, 1.05, -0.05), (0.36, 0.82, 0.1), 0.14, 0.03, c.BRASS)


@prop()
def mortar_broken(m: Mesh) -> None:
    crater(m)
    m.tube((-0.2, 0.1, -0.3), (0.25, 0.42, 0.2), 0.11, c.SOOT + 1, ends=(None, c.BLACK))
    for x, z in circle(4, 0.22):
        m.beam((0.25, 0.42, 0.2), (0.42 + x, 0.62 + z, 0.38), 0.1, 0.02, c.RUST)
    m.beam((-0.75, 0.2, 0.3), (-0.2, 0.1, 0.7), 0.07, 0.07, c.STEEL)
    m.tube((0.5, 0.2, -0.5), (0.54, 0.27, -0.55), 0.34, c.STEEL, sides=7)


def _desk(m: Mesh) -> None:
    trestle(m, 1.8, 1.3, 0.9, c.WALNUT)
    with m.at((0.68, 0.9, -0.42)):
        m.lathe([(0.12, 0), (0.04, 0.08), (0.1, 0.2), (0.06, 0.42)], 6, [c.BRASS, c.BRASS, c.YELLOW + 2])
    m.box((-0.66, 1.0, -0.42), (0.34, 0.2, 0.24), c.BLACK + 1)


@prop()
def plans(m: Mesh) -> None:
    _desk(m)
    with m.at((0, 0.9, 0.12), yaw=5, pitch=-90):
        m.panel((0, 0, PROUD), 1.45, 0.9, c.SNOW)
        coast = [(-0.68, 0.4), (-0.68, 0.05), (-0.25, 0.18), (0.1, 0.02), (0.68, 0.2), (0.68, 0.4)]
        m.face([(x, y, 2 * PROUD) for x, y in coast], c.WATER + 1)
        for x in (-0.42, 0, 0.42):
            m.face([(x - 0.12, -0.34, 2 * PROUD), (x + 0.12, -0.34, 2 * PROUD), (x, -0.02, 2 * PROUD)], c.RED)
    m.tube((-0.4, 0.97, -0.48), (0.45, 0.97, -0.44), 0.07, c.WHITE)


@prop()
def plans_used(m: Mesh) -> None:
    _desk(m)
    pennant(m, (-0.1, 0.9, 0.1), 1.3)


@prop(budget=WORKS)
def charges(m: Mesh) -> None:
    with m.at((-0.3, 0, -0.3)):
        wooden_crate(m, 0.85, c.ARMY + 1)
    for x, y, z in ((-0.3, 0.98, -0.3), (0.5, 0.12, -0.35), (-0.4, 0.12, 0.55)):
        for dx, dy in ((-0.19, 0), (0, 0), (0.19, 0), (-0.1, 0.17), (0.1, 0.17)):
            m.tube((x + dx, y + dy, z - 0.36), (x + dx, y + dy, z + 0.36), 0.1, m.vary(c.RED), sides=5)
        m.box((x, y + 0.08, z), (0.6, 0.39, 0.1), c.BLACK + 1)
    m.box((0.52, 0.25, 0.55), (0.42, 0.5, 0.36), c.YELLOW - 1)
    m.box((0.52, 0.72, 0.55), (0.05, 0.45, 0.05), c.ZINC)
    m.box((0.52, 0.95, 0.55), (0.42, 0.07, 0.07), c.BLACK)
    for a, b in pairwise(((0.4, 0.5, 0.5), (0.15, 0.75, 0.2), (-0.2, 1.27, -0.25))):
        m.beam(a, b, 0.04, 0.04, c.YELLOW + 1, capped=False)


@prop()
def charges_used(m: Mesh) -> None:
    with m.at((-0.3, 0, -0.3)):
        wooden_crate(m, 0.85, c.ARMY + 1)
    m.box((0.45, 0.18, 0.5), (0.5, 0.36, 0.42), c.STEEL)
    for a, b in pairwise(((0.2, 0.03, 0.5), (-0.2, 0.03, 0.75), (-0.6, 0.03, 0.5))):
        m.beam(a, b, 0.04, 0.04, c.BLACK, capped=False)
    pennant(m, (-0.3, 0.85, -0.3), 1.4)


@prop(tiles(2, 2))
def parachute(m: Mesh) -> None:
    """A canopy that has collapsed on the grass."""
    with m.at((0, 0, -0.5), scale=(1, 1, 0.75)):
        m.lathe([(1.55, 0.02), (1.1, 0.2), (0.5, 0.14), (0, 0.28)], 12, m.mottled(c.WHITE - 1), rough=0.14)
    for x in (-1.1, -0.4, 0.4, 1.1):
        m.beam((x, 0.04, 0.2), (0.2, 0.04, 1.6), 0.03, 0.03, c.WEBBING, capped=False)
    rock(m, 0.2, 1.65, 0.3, c.OLIVE)

"""Stores, field works and mission objects."""

from modelling import palette as c
from modelling.mesh import Mesh, Point
from props.catalogue import prop
from props.parts import PROUD, faces, sandbag, wooden_crate


@prop()
def crate(m: Mesh) -> None:
    with m.at((-0.2, 0, -0.2), yaw=6):
        wooden_crate(m, 1.08)
    with m.at((0.6, 0, 0.62), yaw=-14):
        wooden_crate(m, 0.5, c.ARMY + 1)


@prop()
def crate_stack(m: Mesh) -> None:
    with m.at((-0.18, 0, -0.2), yaw=3):
        wooden_crate(m, 1.25)
    with m.at((-0.16, 1.28, -0.2), yaw=-16):
        wooden_crate(m, 0.9, c.ARMY + 1)
    with m.at((0.62, 0, 0.62), yaw=8):
        wooden_crate(m, 0.54)


@prop()
def crate_broken(m: Mesh) -> None:
    for i in range(11):
        length = m.random.uniform(0.25, 0.45)
        with m.at(
            (m.spread(0.52), 0.03 + i * 0.009, m.spread(0.52)), yaw=m.spread(180), pitch=90 + m.spread(8)
        ):
            splintered = [
                (-0.1, -length),
                (0.1, -length),
                (0.1, length),
                (0.02, length - 0.14),
                (-0.1, length - 0.05),
            ]
            m.prism(splintered, 0.04, m.vary(m.random.choice((c.WOOD, c.WOOD, c.WOOD + 1, c.TIMBER))))
    m.beam((-0.4, 0, -0.3), (-0.48, 0.3, -0.36), 0.12, 0.12, c.WOOD)


@prop()
def sandbags(m: Mesh) -> None:
    layers: tuple[list[Point], ...] = (
        [(x, z, 0) for x in (-0.42, 0.42) for z in (-0.48, 0, 0.48)],
        [(x, 0, 90) for x in (-0.48, 0, 0.48)],
        [(0, z, 0) for z in (-0.24, 0.24)],
        [(x, 0, 90) for x in (-0.22, 0.24)],
    )
    for level, layer in enumerate(layers):
        for x, z, yaw in layer:
            sandbag(m, (x, 0.13 + level * 0.25 + m.spread(0.02), z), (0.85, 1.25, 1.15, 0.8)[level], yaw)


@prop()
def tank_trap(m: Mesh) -> None:
    for leg in range(3):
        with m.at(yaw=120 * leg + 15), m.along((0.07, 0, -0.8), (0.07, 1.15, 0.8)) as length:
            m.box((0, length / 2, 0), (0.05, length, 0.2), c.RUST - 1)
            for z in (-0.1, 0.1):
                m.box((0, length / 2, z), (0.22, length, 0.04), m.mottled(c.STEEL + 1))
            m.box((0, length / 2, 0), (0.3, 0.36, 0.28), c.RUST)


def _chest(m: Mesh, size: Point, mark: int) -> None:
    width, height, depth = size
    m.box((0, height * 0.38, 0), (width, height * 0.76, depth), c.ARMY)
    m.box((0, height * 0.88, 0), (width + 0.05, height * 0.24, depth + 0.05), c.ARMY + 1)
    for _ in m.mirrored():
        m.box((width * 0.32, height / 2 + 0.01, 0), (0.08, height + 0.02, depth + 0.09), c.STEEL)
        m.box((width / 2 + 0.03, height * 0.5, 0), (0.05, 0.05, depth * 0.4), c.BURLAP)
    for _ in faces(m, depth):
        m.panel((0, height * 0.4, PROUD), width * 0.4, height * 0.22, mark)
    with m.at((0, height + PROUD, 0), pitch=-90, yaw=45):
        m.panel((0, 0, 0), depth * 0.38, depth * 0.38, mark)


@prop()
def supply_box(m: Mesh) -> None:
    with m.at((0, 0, -0.15)):
        _chest(m, (1.55, 0.6, 1.0), c.YELLOW)
    with m.at((-0.08, 0.62, -0.18), yaw=14):
        _chest(m, (1.05, 0.42, 0.66), c.YELLOW)
    for x in (-0.35, 0.3):
        with m.at((x, 0, 0.68), yaw=m.spread(18)):
            m.box((0, 0.16, 0), (0.46, 0.32, 0.24), c.ARMY - 1)
            m.box((0, 0.2, 0), (0.3, 0.06, 0.27), c.WHITE)


@prop()
def radio(m: Mesh) -> None:
    _chest(m, (1.4, 0.6, 0.95), c.WHITE)
    m.box((-0.1, 0.9, -0.1), (0.9, 0.56, 0.48), c.FIELD_GREY, bevel=0.1)
    m.panel((-0.1, 0.9, 0.14 + PROUD), 0.76, 0.46, c.BLACK)
    m.panel((-0.22, 1.01, 0.14 + 2 * PROUD), 0.42, 0.14, c.YELLOW + 1)
    for x, y, colour in (
        (-0.34, 0.8, c.WHITE),
        (-0.1, 0.8, c.WHITE),
        (0.14, 0.8, c.ZINC),
        (0.14, 1.01, c.RED + 1),
    ):
        m.tube((x, y, 0.14), (x, y, 0.22), 0.065, colour, ends=(None, colour))
    m.box((-0.1, 1.21, -0.1), (0.36, 0.05, 0.07), c.LEATHER)
    m.tube((-0.44, 1.18, -0.22), (-0.5, 2.3, -0.26), 0.03, c.ZINC + 1, sides=4, taper=0.6)
    for x, z in ((0.22, 0), (0, 0.22)):
        m.beam((-0.5 - x, 2.3, -0.26 - z), (-0.5 + x, 2.3, -0.26 + z), 0.03, 0.03, c.ZINC + 1)
    m.beam((0.5, 0.72, -0.05), (0.54, 0.72, 0.32), 0.06, 0.05, c.BLACK)
    for x, z in ((0.5, -0.05), (0.54, 0.32)):
        m.tube((x, 0.6, z), (x, 0.72, z), 0.08, c.BLACK + 1, sides=5)


@prop()
def mortar(m: Mesh) -> None:
    with m.at((0, 0, -0.42)):
        m.lathe([(0.42, 0), (0.38, 0.07), (0.12, 0.14)], 8, c.STEEL)
    with m.along((0, 0.08, -0.42), (0, 1.3, 0.32)) as length:
        profile = [
            (0.11, 0),
            (0.11, 0.85),
            (0.14, 0.86),
            (0.14, 1.0),
            (0.11, 1.01),
            (0.13, length),
            (0.095, length),
        ]
        tube = c.FIELD_GREY
        m.lathe(profile, 8, [tube, c.STEEL, c.STEEL, c.STEEL, tube, c.ZINC], (None, c.BLACK - 2))
    m.beam((-0.28, 0.8, 0.18), (0.28, 0.8, 0.18), 0.06, 0.06, c.ZINC)
    for _ in m.mirrored():
        m.beam((0.04, 0.8, 0.18), (0.45, 0, 0.62), 0.07, 0.07, c.STEEL)
    m.box((0.68, 0.12, -0.3), (0.42, 0.24, 0.8), c.WOOD)
    for z in (-0.55, -0.3, -0.05):
        with m.at((0.68, 0.24, z)):
            m.lathe(
                [(0.05, 0), (0.1, 0.16), (0.07, 0.3), (0, 0.4)],
                5,
                [c.STEEL, c.RED - 1, c.BRASS],
                (None, None),
            )
    sandbag(m, (-0.62, 0.13, -0.25), 0.8, 85)
    sandbag(m, (-0.6, 0.37, -0.22), 0.75, 95)

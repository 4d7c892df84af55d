"""Projectiles, each centred on its origin, and what marks a zone, which stands on the ground."""

from modelling import palette as c
from modelling.mesh import Mesh
from props.catalogue import prop
from soldiers import weapons


@prop(folder="effects")
def grenade(m: Mesh) -> None:
    profile = [(0.05, -0.13), (0.1, -0.07), (0.11, 0.0), (0.095, 0.07), (0.05, 0.11), (0.04, 0.17)]
    iron = m.mottled(c.ARMY - 1)
    m.lathe(profile, 6, [iron, iron, iron, c.YELLOW, c.ZINC])
    m.beam((0, 0.17, 0.02), (0, 0.0, 0.14), 0.035, 0.015, c.ZINC + 1)


@prop(folder="effects")
def rocket(m: Mesh) -> None:
    with m.at(pitch=90):
        profile = [(0.04, -0.35), (0.035, -0.02), (0.085, 0.07), (0.085, 0.17), (0, 0.38)]
        m.lathe(profile, 6, [c.STEEL, c.ARMY, c.YELLOW, c.RED], (c.YELLOW + 2, None))
        for yaw in (0, 90):
            with m.at(yaw=yaw):
                m.prism(
                    [(-0.12, -0.37), (0.12, -0.37), (0.11, -0.27), (0, -0.15), (-0.11, -0.27)], 0.015, c.ZINC
                )


@prop(folder="effects")
def warhead(m: Mesh) -> None:
    with m.at((0, 0, -0.08), pitch=90):
        weapons.warhead(m)
        m.lathe([(0.08, -0.3), (0.035, -0.15), (0.035, 0.02)], 4, [c.ZINC, c.WOOD], (c.YELLOW + 2, None))


@prop(folder="effects")
def shell(m: Mesh) -> None:
    with m.at(pitch=90):
        profile = [(0, -0.5), (0.1, -0.12), (0.1, 0.14), (0, 0.36)]
        m.lathe(profile, 6, [c.YELLOW + 2, c.BRASS + 1, c.STEEL])


@prop(folder="effects")
def canister(m: Mesh) -> None:
    profile = [(0.085, -0.14), (0.085, 0), (0.085, 0.06), (0.085, 0.12), (0.035, 0.13), (0.035, 0.18)]
    m.lathe(profile, 7, [c.ZINC, c.WHITE + 1, c.ZINC, c.STEEL, c.STEEL])
    m.beam((0, 0.18, 0.02), (0, 0.02, 0.12), 0.035, 0.015, c.STEEL)


@prop(folder="effects", glows=True)
def flare(m: Mesh) -> None:
    with m.at(pitch=90):
        tail = [(0, -0.5), (0.045, -0.3), (0.08, -0.12)]
        ball = [(0.14, -0.05), (0.14, 0.05), (0.085, 0.125), (0, 0.15)]
        m.lathe([*tail, *ball], 8, [c.BRASS + 1, c.YELLOW + 2, c.WHITE + 1, c.SNOW, c.SNOW, c.SNOW])


def mine_case(m: Mesh) -> None:
    profile = [(0.33, 0), (0.33, 0.12), (0.27, 0.17), (0.17, 0.18), (0.15, 0.23), (0.06, 0.23), (0.05, 0.27)]
    m.lathe(profile, 10, [c.STEEL, c.YELLOW - 1, c.STEEL + 1, c.STEEL, c.ZINC, c.RED], (None, c.RED + 1))


@prop(folder="effects")
def mine(m: Mesh) -> None:
    m.lathe([(0.62, 0), (0.44, 0.11), (0.26, 0.08)], 9, m.mottled(c.EARTH), (None, c.EARTH - 2), rough=0.1)
    with m.at((0, -0.02, 0), roll=8):
        mine_case(m)
    for x, z in ((0.26, -0.16), (-0.24, 0.2), (-0.1, -0.3)):
        m.blob((x, 0.11, z), (0.15, 0.08, 0.14), m.mottled(c.EARTH), sides=4)


@prop(folder="effects")
def stake(m: Mesh) -> None:
    m.lathe([(0.2, 0), (0.06, 0.09)], 6, m.mottled(c.EARTH), (None, c.EARTH))
    with m.at(pitch=-10):
        m.lathe([(0.035, 0), (0.035, 0.3), (0.035, 0.55), (0.035, 1.0)], 5, [c.WHITE, c.RED, c.WHITE])
        with m.at((0, 0.98, 0), pitch=-25):
            m.prism([(0, -0.36), (0.55, -0.18), (0, 0)], 0.03, c.RED + 1)

"""Projectiles, each centred on its origin."""

from modelling import palette as c
from modelling.mesh import Mesh
from props.catalogue import prop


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
def canister(m: Mesh) -> None:
    profile = [(0.085, -0.14), (0.085, 0), (0.085, 0.06), (0.085, 0.12), (0.035, 0.13), (0.035, 0.18)]
    m.lathe(profile, 7, [c.ZINC, c.WHITE + 1, c.ZINC, c.STEEL, c.STEEL])
    m.beam((0, 0.18, 0.02), (0, 0.02, 0.12), 0.035, 0.015, c.STEEL)

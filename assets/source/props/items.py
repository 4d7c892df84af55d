"""What lies on the ground to be picked up, named `item-KIND`. All are oversized, to read from above."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from modelling import palette as c
from modelling.mesh import Mesh
from props import effects
from props.catalogue import ONE_TILE, PROPS, SMALL, Prop, prop
from props.parts import sandbag
from soldiers.body import AXIS, Uniform
from soldiers.weapons import WEAPONS, pistol


def _laid_flat(m: Mesh, weapon: Callable[[Mesh, Uniform], None]) -> None:
    # The pistol is modelled at the foregrip, and is too small to see at the others' scale.
    place, scale = ((0.04, 0.09, -0.72), 1.8) if weapon is pistol else ((0.08, 0.2, -0.15), 1.1)
    with m.at(place, roll=80, scale=scale):
        weapon(m, AXIS)


for _weapon in WEAPONS:
    PROPS[f"item-{_weapon.__name__.replace('_', '-')}"] = Prop(
        partial(_laid_flat, weapon=_weapon), ONE_TILE, SMALL
    )


@prop()
def item_grenade(m: Mesh) -> None:
    with m.at((0, 0.15, 0), pitch=70, scale=1.4):
        effects.grenade(m)


@prop()
def item_rocket(m: Mesh) -> None:
    with m.at((0, 0.16, 0), scale=1.3):
        effects.rocket(m)


@prop()
def item_magazine(m: Mesh) -> None:
    m.box((0, 0.07, 0), (0.42, 0.14, 0.26), c.CANVAS)
    for i in range(5):
        x = (i - 2) * 0.075
        m.tube((x, 0.09, 0.1), (x, 0.09, 0.34), 0.032, c.BRASS + 1, sides=5, taper=0.5)


@prop()
def item_binoculars(m: Mesh) -> None:
    m.box((0, 0.13, -0.04), (0.16, 0.06, 0.14), c.BRASS)
    for _ in m.mirrored():
        with m.at((0.14, 0.11, -0.25), pitch=90):
            profile = [(0.06, 0), (0.06, 0.1), (0.095, 0.13), (0.095, 0.34), (0.115, 0.48)]
            m.lathe(profile, 6, [c.BLACK, c.BLACK, c.KHAKI, c.BLACK + 1], (c.WATER, c.WATER + 2))


@prop()
def item_mine(m: Mesh) -> None:
    effects.mine_case(m)
    for start, end in pairwise(
        [(0.3, 0.08, -0.12), (0.44, 0.08, -0.1), (0.44, 0.08, 0.1), (0.3, 0.08, 0.12)]
    ):
        m.beam(start, end, 0.035, 0.035, c.ZINC)


@prop()
def item_sandbag(m: Mesh) -> None:
    sandbag(m, (0, 0.14, 0), 0.75)
    m.tube((0.36, 0.14, 0), (0.54, 0.17, 0), 0.04, c.BURLAP + 1, sides=5, taper=2.8)
    m.tube((0.39, 0.145, 0), (0.44, 0.152, 0), 0.075, c.LEATHER, sides=5)


@prop()
def item_radio(m: Mesh) -> None:
    m.box((0, 0.2, 0), (0.48, 0.4, 0.3), c.ZINC)
    m.box((0, 0.405, 0), (0.4, 0.02, 0.22), c.BLACK)
    m.box((0.08, 0.43, 0), (0.16, 0.04, 0.12), c.YELLOW + 1)
    m.panel((0, 0.22, 0.155), 0.38, 0.24, c.BLACK)
    for x in (-0.1, 0.1):
        m.tube((x, 0.22, 0.15), (x, 0.22, 0.2), 0.055, c.WHITE)
    m.tube((-0.14, 0.4, 0), (-0.2, 1.05, -0.05), 0.025, c.ZINC + 2, sides=4)


@prop()
def item_dressing(m: Mesh) -> None:
    m.box((-0.08, 0.08, 0), (0.42, 0.16, 0.36), c.WHITE, bevel=0.12)
    m.box((-0.08, 0.165, 0), (0.27, 0.01, 0.09), c.MEDIC_GREEN)
    for side in (-1, 1):
        m.box((-0.08, 0.165, side * 0.09), (0.09, 0.01, 0.09), c.MEDIC_GREEN)
    m.tube((0.27, 0.09, -0.11), (0.27, 0.09, 0.11), 0.09, c.WHITE + 1, ends=(c.WHITE - 2, c.WHITE - 2))
    m.box((0.38, 0.025, 0), (0.22, 0.01, 0.2), c.WHITE)

"""What lies on the ground to be picked up, named `item-KIND`. All are oversized, to read from above."""

from collections.abc import Callable
from functools import partial

from modelling import palette as c
from modelling.mesh import Mesh
from props import effects
from props.catalogue import ONE_TILE, PROPS, SMALL, Prop, prop
from soldiers.body import AXIS, Uniform
from soldiers.weapons import WEAPONS


def _laid_flat(m: Mesh, weapon: Callable[[Mesh, Uniform], None]) -> None:
    with m.at((0.08, 0.2, -0.15), roll=80, scale=1.1):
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

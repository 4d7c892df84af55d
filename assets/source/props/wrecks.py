"""What is left of a unit's vehicle: its figure as `fall` leaves it, burnt and without its crew."""

from collections.abc import Callable
from functools import partial

from modelling import palette as c
from modelling.mesh import Mesh, Triangle
from props.catalogue import PROPS, VEHICLE, Prop, tiles
from props.scatter import scorch
from vehicles.clips import wrecked
from vehicles.fleet import BUILDERS
from vehicles.rig import CREW, FIGURE_SCALE, Vehicle


def _wreck(m: Mesh, build: Callable[[], Vehicle]) -> None:
    vehicle = build()

    def burnt(triangle: Triangle) -> int:
        """Dark stays darker than light, so that the shape still reads. Cans and cleats rust."""
        brightness = sum(c.rgb(triangle.colour))
        if brightness < 190:
            return c.BLACK - 1
        if c.shade(triangle.colour, -4) in (c.RED - 2, c.RUST - 2, c.BRASS - 2) or triangle.bone == "cleats":
            return c.RUST - 2
        step = triangle.colour - vehicle.paint
        char = c.BLACK + 2 if vehicle.uniform.flared else c.SOOT + 1
        return c.shade(char, step) if abs(step) <= 1 else c.SOOT - 2

    with m.at(scale=FIGURE_SCALE):
        for triangle in vehicle.posed(wrecked(vehicle)):
            if triangle.bone not in CREW and triangle.colour not in (c.WATER, vehicle.marking):
                m.face(triangle.corners, burnt(triangle))
    with m.at(scale=(2, 1, 2)):
        scorch(m)


for (_role, _side), _build in BUILDERS.items():
    PROPS[f"wreck-{_role}-{_side}"] = Prop(partial(_wreck, build=_build), tiles(2, 2), VEHICLE)

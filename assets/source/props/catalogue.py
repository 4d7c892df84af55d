"""The list of props, which each joins through the `prop` decorator."""

from collections.abc import Callable
from typing import NamedTuple

from modelling.mesh import Mesh

TILE, STOREY = 2.0, 3.0
# Triangle budgets.
SCATTER, HEDGE, SMALL, TREE, WORKS, VEHICLE, BUILDING = 80, 250, 400, 500, 700, 2500, 5000
# Footprints in metres. Edge pieces run past their ends, to close the corner where two of them meet.
ONE_TILE, EDGE = (TILE, TILE), (TILE + 0.8, 0.9)
# An open leaf swings out of the edge, into the tile on its -Z side.
SWUNG = (EDGE[0], 2 * TILE)

Builder = Callable[[Mesh], None]


class Prop(NamedTuple):
    builder: Builder
    footprint: tuple[float, float]
    budget: int
    folder: str = "props"
    # Whether it is also seen from below its origin.
    underside: bool = False
    # Whether it shows its colours without a light.
    glows: bool = False


PROPS: dict[str, Prop] = {}


def tiles(width: float, depth: float) -> tuple[float, float]:
    return width * TILE, depth * TILE


def prop(
    footprint: tuple[float, float] = ONE_TILE,
    budget: int = SMALL,
    folder: str = "props",
    underside: bool = False,
    glows: bool = False,
) -> Callable[[Builder], Builder]:
    """Export what a function builds, under the function's name with hyphens."""

    def register(builder: Builder) -> Builder:
        PROPS[builder.__name__.replace("_", "-")] = Prop(builder, footprint, budget, folder, underside, glows)
        return builder

    return register

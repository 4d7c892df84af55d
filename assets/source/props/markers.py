"""What the editor shows for a level's units, objectives, triggers and items. The game never does."""

from modelling import palette as c
from modelling.mesh import Mesh
from props.catalogue import prop


def _base(m: Mesh, radius: float, colour: int) -> None:
    m.lathe([(radius, 0), (radius, 0.08)], 12, colour)


def _pennant(m: Mesh, outline: list[tuple[float, float]], colour: int) -> None:
    _base(m, 0.3, colour)
    m.lathe([(0.05, 0), (0.05, 3.6)], 5, c.WHITE)
    with m.at((0, 3.5, 0), pitch=-35):
        m.prism(outline, 0.06, colour)


@prop(folder="markers")
def marker_spawn(m: Mesh) -> None:
    _base(m, 0.62, c.WHITE)
    with m.at((0, 0.04, 0), pitch=90):
        m.prism([(-0.35, 0.5), (0.35, 0.5), (0, 0.98)], 0.08, c.WHITE)


@prop(folder="markers")
def marker_objective(m: Mesh) -> None:
    _pennant(m, [(0, -0.8), (0.95, -0.8), (0.95, 0), (0, 0)], c.YELLOW + 1)


@prop(folder="markers")
def marker_trigger(m: Mesh) -> None:
    _pennant(m, [(0, -0.9), (0.95, -0.45), (0, 0)], c.RED + 1)


@prop(folder="markers")
def marker_item(m: Mesh) -> None:
    _base(m, 0.45, c.YELLOW)

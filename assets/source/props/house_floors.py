"""The floors, stairs and roofs of the modular kit. Stairs and ladders climb towards -Z."""

from functools import partial

from modelling import palette as c
from modelling.mesh import Mesh
from props import architecture
from props.catalogue import BUILDING, PROPS, STOREY, TILE, Prop, prop
from props.house_walls import END, STONE, THICKNESS, TIMBERED
from props.parts import PROUD, course, masonry

OVERHANG = 0.3


def _slab(m: Mesh, colour: int) -> None:
    m.box((0, -0.08, 0), (TILE, 0.2, TILE), colour)


@prop(underside=True)
def floor(m: Mesh) -> None:
    _slab(m, c.TIMBER)
    with m.at((0, 0.02 + PROUD, 0), pitch=-90):
        for row in range(6):
            for left, right in course(m, -1, 1, 1.3, row):
                m.panel(((left + right) / 2, (row - 2.5) / 3, 0), right - left - 0.02, 0.31, m.vary(c.WOOD))


@prop(underside=True)
def floor_stone(m: Mesh) -> None:
    _slab(m, c.GRANITE - 2)
    with m.at((0, 0.02 + PROUD, 0), pitch=-90):
        for row in range(3):
            for left, right in course(m, -1, 1, 0.8, row):
                m.panel(
                    ((left + right) / 2, (row - 1) * 2 / 3, 0), right - left - 0.04, 0.62, m.vary(c.GRANITE)
                )


@prop((TILE, TILE + 0.9))
def stairs(m: Mesh) -> None:
    steps, foot, head = 11, 1.35, -1.0
    going = (foot - head) / steps
    for i in range(steps):
        m.box(
            (0, STOREY * (i + 1) / steps - 0.04, foot - (i + 0.5) * going),
            (1.3, 0.08, going + 0.05),
            m.vary(c.WOOD),
        )
    for _ in m.mirrored():
        m.beam((0.68, 0.05, foot - 0.05), (0.68, STOREY - 0.08, head + 0.05), 0.08, 0.3, c.TIMBER + 1)
        m.beam((0.68, 1.0, foot - 0.08), (0.68, STOREY + 0.9, head + 0.08), 0.07, 0.08, c.WOOD + 1)
        for y, z in ((0, foot - 0.08), (STOREY / 2, (foot + head) / 2), (STOREY - 0.1, head + 0.08)):
            m.box((0.68, y + 0.52, z), (0.09, 1.04, 0.09), c.TIMBER + 1)


@prop()
def ladder(m: Mesh) -> None:
    foot, head, height = -0.2, -0.88, STOREY + 0.7
    for x in (-0.32, 0.32):
        m.beam((x, 0, foot), (x, height, head), 0.08, 0.1, c.WOOD)
    for rung in range(1, 10):
        y = rung * STOREY / 9
        z = foot + (head - foot) * y / height
        m.beam((-0.32, y, z), (0.32, y, z), 0.06, 0.06, m.vary(c.WOOD + 1), capped=False)


def _gable(m: Mesh, shell: architecture.Shell, tiled: bool) -> None:
    """The triangle of wall under a roof's end, facing +Z."""
    half = shell.depth / 2
    m.prism(
        [(-half, STOREY), (half, STOREY), (0, shell.ridge)], THICKNESS, (TIMBERED if tiled else STONE).core
    )
    with m.at((0, 0, THICKNESS / 2)):
        if tiled:
            for i in range(-int(half / 0.5) + 1, int(half / 0.5)):
                architecture.timber(m, (i * 0.5, STOREY), (i * 0.5, shell.top(i * 0.5) - 0.08), 0.13)
            reach = shell.gable(STOREY + 1.1) / 2
            architecture.timber(m, (-reach, STOREY + 1), (reach, STOREY + 1), 0.17, 0.12)
        else:
            masonry(m, shell.gable, STOREY, shell.ridge)


def _roof(m: Mesh, span: int, tiled: bool, end: bool) -> None:
    """A slice one tile long, whose ridge runs along X. An end has its gable on the +X side."""
    depth, beyond = span * TILE + THICKNESS, (END - 1 + 0.2 if end else 0)
    shell = architecture.Shell(TILE + beyond - 2 * OVERHANG, depth, STOREY + 0.05, STOREY + depth * 0.4)
    colours = (c.BRICK - 1, c.LIMESTONE - 1) if tiled else (c.SLATE, c.BRICK)
    with m.at((beyond / 2, 0, 0)):
        architecture.roof(m, shell, *colours, 0.55, OVERHANG)
    if end:
        with m.at((1, 0, 0), yaw=90):
            _gable(m, shell, tiled)
        if not tiled:
            architecture.chimney(m, 0.8, shell.ridge)


for _span in (3, 4):
    for _covering in ("slate", "tile"):
        for _suffix in ("", "-end"):
            _builder = partial(_roof, span=_span, tiled=_covering == "tile", end=bool(_suffix))
            PROPS[f"roof-{_covering}-{_span}{_suffix}"] = Prop(
                _builder, (TILE + 0.8, _span * TILE + 1.2), BUILDING
            )

"""The walls of the modular kit, one storey tall, in stone and half-timbered. The outside faces -Z."""

from collections.abc import Callable
from typing import NamedTuple

from modelling import palette as c
from modelling.mesh import Mesh
from props.architecture import timber
from props.catalogue import EDGE, STOREY, SWUNG, prop
from props.parts import PROUD, course, faces, fleck, leaf, masonry, plank_door, rock

THICKNESS = 0.36
# The core runs past the tile to close a corner; overlaps do not show, since it is of one colour.
END = 1 + THICKNESS / 2
SILL, HEAD, LINTEL = 0.95, 2.2, 2.25

# Left, right, bottom and top.
Patch = tuple[float, float, float, float]


class Style(NamedTuple):
    core: int
    joinery: int
    face: Callable[[Mesh, Patch], None]
    frame: Callable[[Mesh, float], None]


def _stone_face(m: Mesh, patch: Patch) -> None:
    left, right, bottom, top = patch
    with m.at(((left + right) / 2, 0, 0)):
        masonry(m, right - left, bottom, top)


def _stone_frame(m: Mesh, height: float) -> None:
    if height == STOREY:
        m.box((0, STOREY - 0.09, 0), (2 * END + 0.06, 0.16, THICKNESS + 0.06), c.LIMESTONE)


def _timber_face(m: Mesh, patch: Patch) -> None:
    left, right, bottom, top = patch
    studs = round((right - left) / 0.42)
    for i in range(1, studs):
        x = left + (right - left) * i / studs
        timber(m, (x, bottom), (x, top), 0.13)
    if bottom == 0:
        timber(m, (left, 0.1), (right, 0.1), 0.2, 0.11)
    if top == STOREY and bottom == 0 and studs > 2:
        timber(m, (left + 0.1, 0.2), (right - 0.1, STOREY - 0.2), 0.16, 0.1)


def _timber_frame(m: Mesh, height: float) -> None:
    for x in (-1, 1):
        m.box((x, height / 2, 0), (0.42, height + 0.004, 0.42), c.TIMBER)
    if height == STOREY:
        m.box((0, STOREY - 0.09, 0), (2, 0.2, 0.48), c.TIMBER + 1)


STONE = Style(c.LIMESTONE - 2, c.TEAL, _stone_face, _stone_frame)
TIMBERED = Style(c.PLASTER, c.BRICK, _timber_face, _timber_frame)


def _build(m: Mesh, style: Style, patches: list[Patch]) -> None:
    """Solid patches of wall, faced outside and whitewashed inside."""
    style.frame(m, STOREY)
    for left, right, bottom, top in patches:
        start, end = (-END if left == -1 else left), (END if right == 1 else right)
        y, height = (bottom + top) / 2, top - bottom
        m.box(((start + end) / 2, y, 0), (end - start, height, THICKNESS), style.core)
        m.panel(((left + right) / 2, y, THICKNESS / 2 + PROUD), right - left, height, c.WHITE - 1)
        with m.at((0, 0, -THICKNESS / 2), scale=(1, 1, -1)):
            style.face(m, (left, right, bottom, top))


def _round_opening(half: float, bottom: float, top: float) -> list[Patch]:
    patches: list[Patch] = [(-1, -half, 0, STOREY), (half, 1, 0, STOREY), (-half, half, top, STOREY)]
    return [*patches, (-half, half, 0, bottom)] if bottom else patches


def _window(m: Mesh, style: Style) -> None:
    _build(m, style, _round_opening(0.48, SILL, HEAD))
    middle, height = (SILL + HEAD) / 2, HEAD - SILL
    m.box((0, SILL, -0.03), (1.16, 0.11, 0.58), c.LIMESTONE)
    m.box((0, HEAD + 0.09, 0), (1.24, 0.22, 0.5), c.TIMBER + 1)
    m.beam((0, SILL, -0.08), (0, HEAD, -0.08), 0.05, 0.05, c.WHITE, capped=False)
    m.beam((-0.48, middle + 0.2, -0.08), (0.48, middle + 0.2, -0.08), 0.05, 0.05, c.WHITE, capped=False)
    with m.at(yaw=180):
        for _ in m.mirrored():
            m.box((0.69, middle + 0.03, 0.27), (0.4, height - 0.08, 0.06), style.joinery)
            for row in (-1, 1):
                m.panel((0.69, middle + 0.03 + row * 0.28, 0.3 + PROUD), 0.27, 0.42, style.joinery - 1)
        m.blob((0, SILL + 0.1, 0.28), (0.42, 0.12, 0.12), m.sunlit(c.LEAF), sides=5)
        for i in range(4):
            fleck(m, (i * 0.18 - 0.27, SILL + 0.17, 0.3), 0.08, c.RED + i % 2)


def _door(m: Mesh, style: Style, swing: float) -> None:
    _build(m, style, _round_opening(0.6, 0, LINTEL))
    m.box((0, LINTEL + 0.1, 0), (1.5, 0.24, 0.5), c.TIMBER + 1)
    m.box((0, 0.03, -0.08), (1.36, 0.07, 0.7), c.GRANITE + 1)
    with leaf(m, (-0.58, 0.07, -0.1), swing):
        plank_door(m, 1.16, LINTEL - 0.1, style.joinery)
        m.box((1.02, 1.0, 0), (0.06, 0.12, 0.2), c.BRASS)


def _breach(m: Mesh, style: Style) -> None:
    """Stumps at both ends, and rubble low enough to walk over."""
    style.frame(m, STOREY)
    for _ in m.mirrored():
        for (bottom, top), reach in zip(
            course(m, 0, STOREY, 0.6, 0), (0.55, 0.8, 0.86, 0.78, 0.5), strict=True
        ):
            inner = reach + m.spread(0.05)
            m.box(
                ((inner + END) / 2, (bottom + top) / 2, 0), (END - inner, top - bottom, THICKNESS), style.core
            )
    for _ in faces(m, 0.3):
        for x in (-0.6, -0.1, 0.45):
            rock(m, x + m.spread(0.12), m.spread(0.08), 0.22, m.random.choice((c.STONE, style.core)))


@prop(EDGE)
def house_wall(m: Mesh) -> None:
    _build(m, STONE, [(-1, 1, 0, STOREY)])


@prop(EDGE)
def house_window(m: Mesh) -> None:
    _window(m, STONE)


@prop(EDGE)
def house_door(m: Mesh) -> None:
    _door(m, STONE, 0)


@prop(SWUNG)
def house_door_open(m: Mesh) -> None:
    _door(m, STONE, 95)


@prop(EDGE)
def house_wall_broken(m: Mesh) -> None:
    _breach(m, STONE)


@prop(EDGE)
def timber_wall(m: Mesh) -> None:
    _build(m, TIMBERED, [(-1, 1, 0, STOREY)])


@prop(EDGE)
def timber_window(m: Mesh) -> None:
    _window(m, TIMBERED)


@prop(EDGE)
def timber_door(m: Mesh) -> None:
    _door(m, TIMBERED, 0)


@prop(SWUNG)
def timber_door_open(m: Mesh) -> None:
    _door(m, TIMBERED, 95)


@prop(EDGE)
def timber_wall_broken(m: Mesh) -> None:
    _breach(m, TIMBERED)


@prop(EDGE)
def timber_window_broken(m: Mesh) -> None:
    _breach(m, TIMBERED)


@prop(EDGE)
def timber_door_broken(m: Mesh) -> None:
    _breach(m, TIMBERED)


@prop(EDGE)
def house_parapet(m: Mesh) -> None:
    m.box((0, 0.42, 0), (2 * END, 0.84, THICKNESS), STONE.core)
    for _ in faces(m, THICKNESS):
        masonry(m, 2, 0, 0.84)
    m.box((0, 0.91, 0), (2 * END + 0.1, 0.14, THICKNESS + 0.1), c.LIMESTONE)

"""Built edges: walls, fences, gates and doors. End posts are symmetric, so neighbours can share them."""

from modelling import palette as c
from modelling.mesh import Mesh, slab
from props.catalogue import EDGE, SWUNG, TILE, prop
from props.parts import course, faces, leaf, masonry, plank_door, rock, sandbag, sides

THICKNESS, TALL = 0.36, 2.2


def _piers(m: Mesh, height: float, courses: int) -> None:
    for x in (-1, 1):
        rings = [slab(height * i / courses, 0.46, 0.46, 0, x) for i in range(courses + 1)]
        m.loft(rings, [c.LIMESTONE - 1 - i % 2 for i in range(courses)], (None, None))
        cap = [
            slab(height, 0.54, 0.54, 0, x),
            slab(height + 0.07, 0.54, 0.54, 0, x),
            slab(height + 0.17, 0, 0, 0, x),
        ]
        m.loft(cap, c.LIMESTONE - 1)


def _stonework(m: Mesh, left: float, right: float, bottom: float, top: float) -> None:
    with m.at(((left + right) / 2, 0, 0)):
        m.box((0, (bottom + top) / 2, 0), (right - left, top - bottom, THICKNESS), c.STONE - 2)
        for _ in faces(m, THICKNESS):
            masonry(m, right - left, bottom, top)


def _tall_frame(m: Mesh) -> None:
    _piers(m, TALL + 0.1, 5)
    for left, right in course(m, -0.78, 0.78, 0.4, 0):
        with m.at(((left + right) / 2, TALL, 0), yaw=90):
            m.prism(
                [(-0.28, -0.02), (0.28, -0.02), (0, 0.17 + m.spread(0.015))], right - left, m.vary(c.BRICK)
            )


@prop(EDGE)
def stone_wall(m: Mesh) -> None:
    m.box((0, 0.4, 0), (2, 0.8, 0.3), c.STONE - 2)
    for row in range(3):
        for left, right in course(m, -0.85, 0.85, 0.46, row):
            out = 0.25 - row * 0.02 + m.spread(0.012)
            colour = m.vary(m.random.choice((c.STONE, c.STONE, c.GRANITE)))
            with m.at(((left + right) / 2, 0.14 + row * 0.27, 0), pitch=90):
                face = right - left - 0.05, 0.22
                m.loft(
                    [slab(-out, *face, 0), slab(0, right - left + 0.08, 0.36, 0), slab(out, *face, 0)], colour
                )
    for left, right in course(m, -0.82, 0.82, 0.33, 0):
        with m.at(((left + right) / 2, 0.88, 0), yaw=m.spread(6), roll=m.spread(7)):
            m.box((0, 0, 0), (right - left, 0.16 + m.spread(0.04), 0.46), m.vary(c.STONE), taper=0.84)
    for x in (-1, 1):
        levels = ((0, 0.52), (0.45, 0.48), (0.92, 0.46), (1.0, 0.34))
        m.loft([slab(y, side, side, 0, x) for y, side in levels], [c.STONE - 1, c.STONE, c.STONE])


@prop(EDGE)
def stone_wall_tall(m: Mesh) -> None:
    _tall_frame(m)
    _stonework(m, -0.8, 0.8, 0, TALL)


@prop(EDGE)
def wall_window(m: Mesh) -> None:
    _tall_frame(m)
    _stonework(m, -0.8, 0.8, 0, 0.9)
    _stonework(m, -0.8, 0.8, 2.0, TALL)
    m.box((0, 0.94, 0), (1.3, 0.1, 0.54), c.LIMESTONE)
    m.box((0, 1.94, 0), (1.56, 0.14, 0.42), c.TIMBER + 1)
    for _ in m.mirrored():
        _stonework(m, 0.5, 0.8, 0.9, 1.9)
        m.box((0.62, 1.43, 0.23), (0.3, 0.86, 0.05), c.TEAL)
    m.beam((0, 1, 0), (0, 1.9, 0), 0.05, 0.05, c.WHITE, capped=False)
    m.beam((-0.5, 1.55, 0), (0.5, 1.55, 0), 0.05, 0.05, c.WHITE, capped=False)


def _doorway(m: Mesh, swing: float) -> None:
    _tall_frame(m)
    m.box((0, 2.1, 0), (1.56, 0.2, 0.42), c.TIMBER + 1)
    m.box((0, 0.025, 0), (1.2, 0.05, 0.6), c.GRANITE)
    for _ in m.mirrored():
        _stonework(m, 0.58, 0.8, 0, 2.0)
    with leaf(m, (-0.56, 0.05, 0), swing):
        plank_door(m, 1.12, 1.95, c.TEAL)
        m.box((0.98, 1.0, 0), (0.06, 0.12, 0.2), c.BRASS)


@prop(EDGE)
def door(m: Mesh) -> None:
    _doorway(m, 0)


@prop(SWUNG)
def door_open(m: Mesh) -> None:
    _doorway(m, 95)


def _posts(m: Mesh, side: float, height: float) -> None:
    for x in (-1, 1):
        rings = [
            slab(0, side, side, 0, x),
            slab(height, side, side, 0, x),
            slab(height + 0.07, side / 2, side / 2, 0, x),
        ]
        m.loft(rings, [c.WEATHERED - 1, c.WEATHERED + 1])


@prop(EDGE)
def fence(m: Mesh) -> None:
    _posts(m, 0.18, 1.05)
    m.beam((0.03, 0, -0.07), (-0.02, 1.02, -0.07), 0.07, 0.12, c.WEATHERED - 1)
    for y in (0.3, 0.6, 0.9):
        sag = (m.spread(0.1), y + m.spread(0.035), 0)
        for x in (-1, 1):
            m.beam((x, y, 0), sag, 0.08, 0.16, m.vary(c.WEATHERED + 1))


def _gate(m: Mesh, swing: float) -> None:
    _posts(m, 0.26, 1.25)
    with leaf(m, (-0.84, 0, 0), swing):
        for y in (0.22, 0.48, 0.74, 1.0):
            m.box((0.84, y, 0), (1.6, 0.11, 0.06), m.vary(c.WHITE - 1))
        for x in (0.04, 1.64):
            m.box((x, 0.62, 0), (0.11, 1.02, 0.11), c.WHITE - 1)
            m.beam((x, 0.2, 0), (0.84, 1.0, 0), 0.09, 0.09, c.WHITE - 2)
        for y in (0.22, 1.0):
            m.box((0.1, y, 0), (0.36, 0.06, 0.13), c.BLACK + 1)


@prop(EDGE)
def gate(m: Mesh) -> None:
    _gate(m, 0)


@prop(SWUNG)
def gate_open(m: Mesh) -> None:
    _gate(m, 86)


@prop(EDGE)
def sandbag_wall(m: Mesh) -> None:
    for row in range(4):
        for x in (-0.98, -0.33, 0.33, 0.98) if row % 2 == 0 else (-0.67, 0, 0.67):
            sandbag(m, (x, 0.13 + row * 0.25 + m.spread(0.012), m.spread(0.02)), 0.68)


@prop()
def wall_block(m: Mesh) -> None:
    # The facing, not the core, reaches the tile's edge.
    side = TILE - 0.04
    m.box((0, 0.95, 0), (side, 1.9, side), c.STONE - 2)
    for width in sides(m, side, side):
        masonry(m, width, 0, 1.9, 0.66)
    for row in range(3):
        for left, right in course(m, -0.99, 0.99, 0.66, row):
            height, z = m.random.choice((0.14, 0.2, 0.36, 0.55)) + m.spread(0.03), (row - 1) * 0.66
            m.box(
                ((left + right) / 2, 1.9 + height / 2, z),
                (right - left, height, 0.66),
                m.vary(c.STONE),
                taper=0.9,
            )
    with m.at((0, 2.05, 0)):
        for colour in (c.BRICK, c.LEAF, c.BRICK, c.GRANITE):
            rock(m, m.spread(0.7), m.spread(0.7), 0.3, colour)

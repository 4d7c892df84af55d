"""A church's nave, and the pieces of a tower that soldiers can climb. A storey is 3 m."""

from modelling import palette as c
from modelling.mesh import Mesh, circle, slab
from props.architecture import Shell, arch, ends, lancet, plinth, roof, walls
from props.catalogue import BUILDING, EDGE, prop, tiles
from props.parts import PROUD, boarding, cross, faces, masonry, rock, tuft

STOREY, THICKNESS = 3.0, 0.4


def _spire(m: Mesh, radius: float, height: float, sides: int = 8) -> None:
    profile = [(radius * (1 - i / 7), height * i / 7) for i in range(8)]
    m.lathe(profile, sides, m.mottled(c.SLATE))
    cross(m, (0, height - 0.2, 0), 1.1, 0.09, c.BRASS)


@prop(tiles(5, 3), BUILDING)
def church(m: Mesh) -> None:
    """The west front is at -X."""
    shell = Shell(9.4, 5.0, 4.0, 6.8)
    walls(m, shell, c.STONE - 1)
    roof(m, shell, c.SLATE, c.LIMESTONE - 1, 0.62)
    plinth(m, shell)
    for _ in faces(m, shell.depth):
        masonry(m, shell.width, 0.4, shell.eave, 0.8)
        for x, glass in ((-3.3, c.WATER - 1), (-1.1, c.VIOLET - 2), (1.1, c.WATER - 1), (3.3, c.VIOLET - 2)):
            lancet(m, x, 1.4, 3.3, 0.75, glass)
        for x in (-4.45, -2.2, 0, 2.2, 4.45):
            with m.at((x, 0, 0), yaw=-90):
                buttress = [(0, 0), (0.48, 0), (0.48, 1.7), (0.28, 2.1), (0.28, 3.0), (0, 3.6)]
                m.prism(buttress, 0.5, m.mottled(c.LIMESTONE - 1))

    def end() -> None:
        masonry(m, shell.gable, 0.4, shell.ridge, 0.8)
        lancet(m, 0, 0.15, 2.9, 1.6, c.WALNUT - 1)
        boarding(m, 0, 1.5, 2.1, 8 * PROUD)
        for radius, out, paint in (
            (0.85, 3, c.LIMESTONE),
            (0.68, 4, m.mottled(c.VIOLET - 2)),
            (0.2, 5, c.BRASS),
        ):
            m.face([(-x, 4.4 + y, out * PROUD) for x, y in circle(10, radius)], paint)

    ends(m, shell, end)
    cross(m, (4.7, shell.ridge, 0), 1.0, 0.16, c.LIMESTONE)
    with m.at((-3.6, 6.0, 0)):
        m.box((0, 1.0, 0), (1.3, 2.0, 1.3), c.SLATE - 1)
        for yaw in (0, 90, 180, 270):
            with m.at(yaw=yaw), m.at((0, 0, 0.6)):
                lancet(m, 0, 1.05, 1.75, 0.45, c.SOOT - 2)
        with m.at((0, 2.0, 0)):
            _spire(m, 1.15, 2.2, 4)


def _storey(m: Mesh, spans: tuple[tuple[float, float, float, float], ...]) -> None:
    """Stonework over each (left, right, bottom, top), between piers that neighbours share."""
    for left, right, bottom, top in spans:
        with m.at(((left + right) / 2, 0, 0)):
            m.box((0, (bottom + top) / 2, 0), (right - left, top - bottom, THICKNESS), c.STONE - 2)
            for _ in faces(m, THICKNESS):
                masonry(m, right - left, bottom, top, 0.7)
    for x in (-1, 1):
        rings = [slab(STOREY * i / 5, 0.54, 0.54, 0, x) for i in range(6)]
        m.loft(rings, [c.LIMESTONE - 1 - i % 2 for i in range(5)])
    m.box((0, STOREY - 0.11, 0), (1.46, 0.2, 0.62), c.LIMESTONE)


def _opening(m: Mesh, sill: float, width: float) -> None:
    half, top = width / 2, 2.65
    jambs = ((-0.75, -half, sill, 2.8), (half, 0.75, sill, 2.8)) if half < 0.7 else ()
    _storey(m, (*jambs, (-0.75, 0.75, 0, sill)) if sill else jambs)
    for _ in m.mirrored():
        m.prism([*arch(width, sill, top)[1:4], (0, 2.8), (half, 2.8)], THICKNESS + 0.06, c.LIMESTONE - 1)
    m.box((0, sill + 0.03, 0), (width, 0.1, 0.56), c.LIMESTONE)


@prop(EDGE)
def tower_wall(m: Mesh) -> None:
    _storey(m, ((-0.75, 0.75, 0, 2.8),))


@prop(EDGE)
def tower_window(m: Mesh) -> None:
    _opening(m, 0.95, 0.8)


@prop(EDGE)
def tower_belfry(m: Mesh) -> None:
    _opening(m, 0.9, 1.46)


@prop(EDGE)
def tower_arch(m: Mesh) -> None:
    _opening(m, 0, 1.46)


@prop(tiles(3.5, 3.5), BUILDING)
def roof_spire(m: Mesh) -> None:
    """Caps a tower of 3 by 3 tiles, from the floor of its top storey."""
    with m.at((0, STOREY, 0)):
        m.box((0, 0.1, 0), (6.7, 0.24, 6.7), c.LIMESTONE)
        skirt = [slab(0.22 + i * 0.4, 6.9 - i * 1.1, 6.9 - i * 1.1, i * 0.07 + 0.02) for i in range(4)]
        m.loft(skirt, m.mottled(c.SLATE))
        with m.at((0, 1.3, 0)):
            _spire(m, 2.05, 4.6)
        for x, z in circle(4, 4.1):
            with m.at((x, 0.2, z)):
                m.lathe([(0.45, 0), (0.45, 0.7), (0.55, 0.72), (0, 1.9)], 4, c.LIMESTONE - 1)


@prop()
def graves(m: Mesh) -> None:
    headstone: list[tuple[float, float]] = [
        (-0.33, 0),
        (0.33, 0),
        (0.33, 0.85),
        (0.15, 1.05),
        (-0.15, 1.05),
        (-0.33, 0.85),
    ]
    for x in (-0.45, 0.45):
        m.box((x, 0.14, 0.15), (0.68, 0.28, 1.35), m.vary(c.GRANITE + 1), taper=0.9)
    with m.at((-0.45, 0, -0.62), pitch=-5):
        m.prism(headstone, 0.18, c.LIMESTONE - 1)
    cross(m, (0.45, 0, -0.62), 1.25, 0.17, c.GRANITE + 2)
    tuft(m, 0, 0.75, 0.35, c.LIME)


@prop()
def calvary(m: Mesh) -> None:
    for step, side in enumerate((1.85, 1.4)):
        m.box((0, 0.14 + step * 0.28, 0), (side, 0.28, side), m.mottled(c.GRANITE + step), bevel=0.12)
    m.box((0, 1.15, 0), (0.95, 1.2, 0.95), m.mottled(c.LIMESTONE - 1), taper=0.85)
    m.box((0, 1.82, 0), (1.05, 0.16, 1.05), c.LIMESTONE)

    cross(m, (0, 1.9, 0), 2.0, 0.24, c.LIMESTONE)
    with m.at((0, 0.56, 0)):
        for x, colour in ((-0.25, c.RED), (0.1, c.WHITE), (0.35, c.VIOLET)):
            rock(m, x, 0.58, 0.16, colour)

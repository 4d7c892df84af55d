"""Farm buildings, with their ridges along X and their boarded doors towards +Z."""

from modelling import palette as c
from modelling.mesh import Mesh
from props.architecture import (
    Shell,
    chimney,
    doorway,
    dormer,
    ends,
    half_timbering,
    plinth,
    quoins,
    roof,
    timber,
    walls,
    window,
)
from props.catalogue import BUILDING, prop, tiles
from props.parts import PROUD, boarding, faces, log, masonry, planks, sides


@prop(tiles(4, 3), BUILDING)
def farmhouse(m: Mesh) -> None:
    shell = Shell(7.4, 5.3, 4.2, 6.5)
    walls(m, shell, c.STONE - 1)
    roof(m, shell, c.SLATE, c.BRICK, 0.58)
    plinth(m, shell)
    for _ in faces(m, shell.depth):
        masonry(m, shell.width - 0.6, 0.4, shell.eave, 0.68)
        quoins(m, shell.width, 7)
        for x in (-2.15, 2.15):
            window(m, x, 1.5, flowers=True)
            window(m, x, 3.2, 0.8)

    def end() -> None:
        masonry(m, shell.gable, 0.4, shell.ridge, 0.68)
        window(m, 0, 3.2, 0.8)

    ends(m, shell, end)
    for sign in (-1, 1):
        chimney(m, sign * 3.3, shell.ridge)
        dormer(m, sign * 1.5, 4.6, 2.25)
    with m.at((0, 0, shell.depth / 2)):
        doorway(m, 0)
        m.prism(
            [(-1.05, 2.42), (0, 2.9), (1.05, 2.42), (1.05, 2.56), (0, 3.06), (-1.05, 2.56)],
            0.34,
            c.SLATE,
            0.17,
        )
        for x, y, size in (
            (3.3, 0.5, 0.55),
            (3.35, 1.3, 0.45),
            (3.2, 2.1, 0.5),
            (2.7, 2.4, 0.34),
            (3.35, 2.9, 0.36),
        ):
            m.blob((-x, y, 0.04), (size, size * 1.2, 0.26), m.sunlit(c.LEAF), sides=6)


@prop(tiles(4, 3), BUILDING)
def barn(m: Mesh) -> None:
    shell = Shell(7.4, 5.3, 3.4, 6.0)
    walls(m, shell, c.PLASTER)
    roof(m, shell, c.BRICK - 1, c.LIMESTONE - 1)
    for _ in faces(m, shell.depth):
        half_timbering(m, shell.width, lambda _x: shell.eave, shell.eave)
        m.box((0, 1.45, 0.02), (3.1, 2.9, 0.16), c.TIMBER - 1)
        boarding(m, 0, 2.7, 2.6, 0.1 + PROUD)

    def end() -> None:
        half_timbering(m, shell.depth, shell.top, shell.eave)
        m.box((0, 4.1, 0.02), (1.4, 1.4, 0.16), c.TIMBER + 1)
        m.panel((0, 4.1, 0.1 + PROUD), 1.1, 1.1, c.SOOT - 1)
        m.blob((0, 3.68, 0.1), (0.62, 0.36, 0.19), m.sunlit(c.STRAW), sides=7)
        m.box((0, 5.1, 0.1), (0.16, 0.16, 0.38), c.WOOD)

    ends(m, shell, end)
    dormer(m, 0, 3.9, 2.2)


@prop(tiles(2, 2), BUILDING)
def shed(m: Mesh) -> None:
    shell = Shell(3.4, 3.2, 2.2, 3.4)
    walls(m, shell, c.TIMBER - 1)
    roof(m, shell, c.WEATHERED - 1, c.BRICK - 1, 0.42)
    for width in sides(m, shell.width, shell.depth):
        planks(m, (0, 1.25, 0), width, 1.9, 11, c.WOOD - 1)
        m.box((0, 0.15, -0.04), (width + 0.1, 0.3, 0.2), c.GRANITE)
        m.box((width / 2 - 0.04, 1.2, -0.04), (0.2, 2.0, 0.2), c.TIMBER + 1)

    def end() -> None:
        for i in range(-4, 5):
            height = shell.top(abs(i) * 0.3 + 0.14) - shell.eave
            m.panel((i * 0.3, shell.eave + height / 2, PROUD), 0.28, height, m.vary(c.WOOD - 1))
        timber(m, (-1.6, shell.eave), (1.6, shell.eave), 0.14, 0.12)
        window(m, 0, 1.35, 0.6)

    ends(m, shell, end)
    boarding(m, -0.62, 1.15, 1.85, shell.depth / 2 + 0.08)
    for row, count in enumerate((4, 3, 2)):
        for i in range(count):
            x, y = 0.4 + (i + row / 2) * 0.3, 0.14 + row * 0.25
            log(m, (x, y, 1.6), (x, y, 1.94 + m.spread(0.05)), 0.155)

"""Houses and shops that cannot be entered. Their fronts face +Z."""

from itertools import pairwise

from modelling import palette as c
from modelling.mesh import Mesh, circle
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
    walls,
    window,
)
from props.catalogue import BUILDING, prop, tiles
from props.parts import PROUD, boarding, course, faces, fleck, masonry, rock

# Each letter's rows, from the top.
LETTERS = {
    "A": "### #.# ### #.# #.#",
    "C": "### #.. #.. #.. ###",
    "E": "### #.. ##. #.. ###",
    "F": "### #.. ##. #.. #..",
    "I": "# # # # #",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "P": "### #.# ### #.. #..",
    "R": "### #.# ##. #.# #.#",
}


def _sign(m: Mesh, word: str, y: float, width: float, board: int, ink: int) -> None:
    dot = 0.1
    m.box((0, y, 0.06), (width, 0.7, 0.16), board)
    rows = [".".join(parts) for parts in zip(*(LETTERS[letter].split() for letter in word), strict=True)]
    for down, row in enumerate(rows):
        for along in (i for i, mark in enumerate(row) if mark == "#"):
            x = (along - (len(row) - 1) / 2) * dot * 1.4
            m.panel((x, y + (2 - down) * dot, 0.14 + PROUD), dot * 1.4, dot, ink)


def _shop_front(m: Mesh, word: str, width: float, colour: int, stripe: int) -> None:
    m.box((0, 1.25, 0.02), (width, 2.5, 0.16), colour)
    for left, right in pairwise(width * (i / 4 - 0.5) for i in range(5)):
        if left == 0:
            boarding(m, right / 2, right - 0.22, 1.9, 0.1 + PROUD)
        else:
            m.panel(((left + right) / 2, 1.45, 0.1 + PROUD), right - left - 0.22, 1.3, c.GLASS + 2)
    edges = [width * (i / 11 - 0.5) for i in range(12)]
    for i, (left, right) in enumerate(pairwise(edges)):
        paint = c.WHITE if i % 2 else stripe
        m.sheet([(left, 2.15, 0.75), (right, 2.15, 0.75), (right, 2.55, 0.1), (left, 2.55, 0.1)], paint)
        m.sheet([(left, 1.97, 0.75), (right, 1.97, 0.75), (right, 2.15, 0.75), (left, 2.15, 0.75)], paint)
    _sign(m, word, 2.92, width, colour, c.YELLOW + 2)


def _rendered(m: Mesh, shell: Shell, plaster: int, dressing: int, tile: int, shutters: int) -> None:
    """A plastered house of two storeys, complete but for its front."""
    walls(m, shell, plaster)
    roof(m, shell, tile, c.BRICK, 0.58)
    plinth(m, shell)
    for _ in faces(m, shell.depth):
        quoins(m, shell.width, int((shell.eave - 0.4) / 0.53), dressing)
    with m.at(yaw=180), m.at((0, 0, shell.depth / 2)):
        for x in (-1.1, 1.1) if shell.width > 4 else (0,):
            for y in (1.5, 3.5):
                window(m, x, y, 0.9, shutters=shutters)

    def end() -> None:
        window(m, 0, 3.5, 0.9, shutters=shutters)
        for x, y in ((-1.1, 1.0), (0.9, 1.9)):
            with m.at((x, 0, 0)):
                masonry(m, 1.1, y, y + 0.55)

    ends(m, shell, end)
    chimney(m, shell.width / 2 - 0.4, shell.ridge - 0.2)


@prop(tiles(3, 3), BUILDING)
def cafe(m: Mesh) -> None:
    shell = Shell(5.45, 4.45, 4.8, 6.4)
    _rendered(m, shell, c.PLASTER + 1, c.BRICK, c.SLATE, c.RED - 2)
    with m.at((0, 0, shell.depth / 2)):
        _shop_front(m, "CAFE", 4.3, c.RED - 2, c.RED)
        for x in (-1.1, 1.1):
            window(m, x, 3.95, 0.8, shutters=c.RED - 2)


@prop(tiles(2, 3), BUILDING)
def bakery(m: Mesh) -> None:
    shell = Shell(3.45, 4.45, 4.8, 6.2)
    _rendered(m, shell, c.BRICK + 1, c.LIMESTONE, c.SLATE - 1, c.WHITE - 1)
    with m.at((0, 0, shell.depth / 2)):
        _shop_front(m, "PAIN", 3.0, c.TEAL - 1, c.TEAL + 1)
        window(m, 0, 3.95, 0.8, shutters=c.WHITE - 1)


@prop(tiles(4, 3), BUILDING)
def town_hall(m: Mesh) -> None:
    shell = Shell(7.4, 5.2, 4.8, 6.6)
    _rendered(m, shell, c.LIMESTONE, c.BRICK, c.SLATE, c.FIELD_GREY + 1)
    chimney(m, -3.3, shell.ridge - 0.2)
    with m.at((0, 0, shell.depth / 2)):
        doorway(m, 0)
        _sign(m, "MAIRIE", 2.85, 3.4, c.WHITE, c.CHARCOAL)
        for x in (-2.2, 2.2):
            window(m, x, 1.5, flowers=True, shutters=c.FIELD_GREY + 1)
        for x in (-2.2, 0, 2.2):
            window(m, x, 3.9, 0.8, shutters=c.FIELD_GREY + 1)
        with m.at((0, 4.6, -0.75), yaw=90):
            pediment = Shell(1.9, 1.9, 1.1, 1.9)
            walls(m, pediment, c.LIMESTONE + 1)
            roof(m, pediment, c.SLATE, c.BRICK, 0.5, 0.15)
        for radius, out, paint in ((0.52, 1, c.BRASS), (0.43, 2, c.SNOW)):
            m.face([(-x, 5.45 + y, 0.2 + out * PROUD) for x, y in circle(12, radius)], paint)
        m.panel((0, 5.6, 0.2 + 3 * PROUD), 0.06, 0.36, c.BLACK)
        m.panel((0.11, 5.45, 0.2 + 3 * PROUD), 0.26, 0.06, c.BLACK)


@prop(tiles(3, 3), BUILDING)
def house_stone(m: Mesh) -> None:
    shell = Shell(5.45, 5.2, 3.1, 5.4)
    walls(m, shell, c.STONE - 1)
    roof(m, shell, c.SLATE + 1, c.LIMESTONE - 1, 0.58)
    plinth(m, shell)
    for _ in faces(m, shell.depth):
        masonry(m, shell.width - 0.6, 0.4, shell.eave, 0.68)
        quoins(m, shell.width, 5)
        window(m, 1.05, 1.5, flowers=True, shutters=c.WATER)
        doorway(m, -1.15)

    def end() -> None:
        masonry(m, shell.gable, 0.4, shell.ridge, 0.68)
        window(m, 0, 3.2, 0.8, shutters=c.WATER)

    ends(m, shell, end)
    chimney(m, -2.3, shell.ridge - 0.2)
    for x in (-1.1, 1.1):
        dormer(m, x, 3.5, 2.2)


@prop(tiles(3, 3), BUILDING)
def house_timber(m: Mesh) -> None:
    """Its gable faces the street."""
    shell = Shell(5.15, 5.2, 3.9, 6.4)
    with m.at(yaw=90):
        walls(m, shell, c.PLASTER + 1)
        roof(m, shell, c.BRICK, c.BRICK - 2, 0.55)
        chimney(m, 1.2, shell.ridge - 0.3)
        for _ in faces(m, shell.depth):
            half_timbering(m, shell.width, lambda _x: shell.eave, shell.eave)
            with m.at((0, 0, 0.06)):
                window(m, 0, 1.55, 0.9, shutters=c.LEAF)

        def end() -> None:
            half_timbering(m, shell.depth, shell.top, shell.eave)
            with m.at((0, 0, 0.06)):
                doorway(m, -1.0)
                window(m, 1.1, 1.55, 0.9, flowers=True, shutters=c.LEAF)
                window(m, 0, 4.6, 0.8, shutters=c.LEAF)

        ends(m, shell, end)


@prop(tiles(3, 2), BUILDING)
def cottage(m: Mesh) -> None:
    """Thatched, with irises along the ridge."""
    shell = Shell(5.3, 3.2, 2.5, 2.6)
    walls(m, shell, c.WHITE - 1)
    for _ in faces(m, shell.depth):
        half_timbering(m, shell.width, lambda _x: shell.eave, shell.eave)
        with m.at((0, 0, 0.04), scale=0.9):
            doorway(m, -0.9)
            window(m, 1.2, 1.6, 0.8, flowers=True, shutters=c.BRICK)
    ends(m, shell, lambda: half_timbering(m, shell.depth, lambda _x: shell.eave, shell.eave))
    levels = ((2.35, 2.85, 1.85), (2.55, 2.98, 1.98), (3.2, 2.7, 1.4), (3.85, 2.4, 0.8), (4.45, 2.1, 0.14))
    steps = [i / 4 - 1 for i in range(9)]
    rings = [
        [(side * step * x, y + m.spread(0.03), side * z) for side in (1, -1) for step in steps]
        for y, x, z in levels
    ]
    m.loft(rings, [c.STRAW - 2, *[m.mottled(c.BURLAP)] * 3])
    for left, right in course(m, -2.1, 2.1, 0.6, 0):
        m.blob(((left + right) / 2, 4.48, 0), (0.42, 0.18, 0.24), m.sunlit(c.LEAF))
        fleck(m, (left + 0.2, 4.62, 0), 0.1, c.VIOLET)
    chimney(m, 1.5, 3.9)


@prop(tiles(3, 3), BUILDING)
def house_ruin(m: Mesh) -> None:
    heights = ((2.2, 2.9, 2.4, 2.0, 2.3, 3.3), (3.4, 4.2, 5.0, 4.6, 3.2, 2.6), (2.8, 3.4, 3.4, 2.6, 2.2, 2.4))
    for quarter in range(4):
        with m.at(yaw=90 * quarter), m.at((0, 0, 2.5)):
            for i, height in enumerate(heights[quarter % 3]):
                with m.at((i * 0.9 - 2.25, 0, 0)):
                    m.box((0, height / 2, 0), (0.9, height, 0.4), c.STONE - 2)
                    with m.at((0, 0, 0.2)):
                        masonry(m, 0.9, 0, height, 0.68)
                    with m.at((0, 0, -0.2), yaw=180):
                        m.panel((0, height * 0.4, PROUD), 0.9, height * 0.8, m.vary(c.PLASTER - 1))
            m.panel((0.45, 1.35, 0.2 + 2 * PROUD), 0.85, 1.0, c.SOOT - 2)
            m.box((0.45, 1.92, 0.22), (1.15, 0.16, 0.1), c.TIMBER)
    m.blob((0, 0, 0), (2.5, 1.5, 2.5), m.mottled(c.GRANITE - 1), sides=9, rings=5)
    for i in range(5):
        z = i * 0.9 - 1.8
        m.beam(
            (2.4, 3.0 + m.spread(0.5), z), (-1.2 + m.spread(0.9), 1.1, z + m.spread(0.6)), 0.16, 0.2, c.SOOT
        )
    for x, z in circle(9, 1.3):
        with m.at((0, 1.1, 0)):
            rock(m, x + m.spread(0.3), z + m.spread(0.3), 0.5, m.random.choice((c.BRICK, c.SLATE, c.STONE)))

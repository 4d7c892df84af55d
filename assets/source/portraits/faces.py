"""The faces of a campaign's soldiers. Each trait goes round a list of its own length, so no two are alike."""

from dataclasses import replace

from modelling import palette as c
from modelling.mesh import Mesh, slab
from soldiers.body import ALLIES, body
from soldiers.kits import helmet
from soldiers.skeleton import on

COUNT = 24
SKINS = (c.SKIN, c.SKIN + 1, c.SKIN - 1, c.SKIN, c.WOOD)
HAIRS = (c.LEATHER, c.BLACK + 1, c.STRAW - 1, c.BRICK)
BACKDROPS = (c.LEAF, c.BRICK, c.TEAL, c.VIOLET - 2, c.WATER - 1, c.BRASS - 2, c.SLATE)


def _marks(m: Mesh, number: int, hair: int) -> None:
    kind = number % 8
    m.panel((0, 0.055, 0.15), 0.05 + 0.015 * (number % 3), 0.012, c.RUST)
    for _ in m.mirrored():
        m.panel((0.054, 0.168, 0.153), 0.052, 0.03, c.WHITE)
        m.box((0.056, 0.2, 0.152), (0.066, 0.008 + 0.006 * (number % 3), 0.012), hair)
        if kind in (0, 2):
            m.box((0.028, 0.082, 0.155), (0.056, 0.014 + 0.008 * kind, 0.02), hair)
        if kind == 3:
            for y in (0.137, 0.197):
                m.box((0.058, y, 0.165), (0.08, 0.008, 0.006), c.STEEL)
            for x in (0.018, 0.098):
                m.box((x, 0.167, 0.165), (0.008, 0.066, 0.006), c.STEEL)
        if kind == 4:
            m.panel((0.075, 0.118, 0.152), 0.07, 0.022, c.SOOT)
    if kind == 5:
        m.panel((-0.085, 0.115, 0.152), 0.06, 0.028, c.WHITE)
    if kind == 6:
        m.box((0, 0.016, 0.12), (0.16, 0.04, 0.04), hair)
    if kind == 7:
        m.panel((0.08, 0.11, 0.152), 0.01, 0.07, c.RUST)


def _headgear(m: Mesh, number: int, hair: int) -> None:
    kind = (number + number // 8) % 3
    if kind == 0:
        helmet(m, ALLIES, ALLIES.helmet, ALLIES.straps)
        return
    colour = hair if kind == 1 else c.OLIVE
    with on(m, "head"):
        rings = [slab(0.23, 0.31, 0.32), slab(0.29, 0.31, 0.32), slab(0.33 + 0.02 * kind, 0.2, 0.22)]
        m.loft(rings, colour, (colour, colour))


def face(number: int) -> tuple[list[Mesh], int]:
    """A soldier's meshes, and the colour behind him."""
    hair, skin = HAIRS[(number + number // 4) % len(HAIRS)], SKINS[number % len(SKINS)]
    features = Mesh("features")
    with on(features, "head"):
        _marks(features, number, hair)
    _headgear(features, number, hair)
    return [body(replace(ALLIES, hair=hair, skin=skin)), features], BACKDROPS[number % len(BACKDROPS)]

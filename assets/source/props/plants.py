"""Hedges and trees."""

import math

from modelling import palette as c
from modelling.mesh import Mesh, Point
from props.catalogue import EDGE, HEDGE, TILE, TREE, prop
from props.parts import fleck


def _bank(m: Mesh, height: float) -> None:
    section = ((-0.45, 0.0), (-0.3, height), (0.3, height), (0.45, 0.0))
    stations = ((-1.0, 1.0), (-0.35, 0.86), (0.35, 0.93), (1.0, 1.0))
    rings: list[list[Point]] = [[(x, y, z * k) for z, y in section] for x, k in stations]
    tips: list[list[Point]] = [[(end * (1.36 - y * 0.3), y, z * 0.3) for z, y in section] for end in (-1, 1)]
    m.loft([tips[0], *rings, tips[1]], m.mottled(c.EARTH))


def _hedgerow(m: Mesh, crest: tuple[tuple[float, float, int], ...], blossom: int) -> None:
    """`crest` gives the place, height and colour of each clump along the top."""
    _bank(m, 0.55)
    for x in (-0.72, 0, 0.72):
        m.blob((x, 1.0, 0), (0.63, 0.72, 0.42), m.sunlit(c.HEDGE), sides=6, rings=3, rough=0.07)
    for x, y, colour in crest:
        m.blob((x, y, m.spread(0.02)), (0.52, 0.5, 0.44), m.sunlit(colour), sides=6, rough=0.1)
    for i in range(3):
        fleck(m, (i * 0.7 - 0.7 + m.spread(0.15), 1.15 + m.spread(0.2), 0.37 * (-1) ** i), 0.075, blossom)


@prop(EDGE, HEDGE)
def hedge(m: Mesh) -> None:
    _hedgerow(
        m, ((-0.8, 1.58, c.LEAF), (-0.25, 1.7, c.LEAF), (0.3, 1.56, c.HEDGE + 1), (0.8, 1.62, c.LEAF)), c.LIME
    )


@prop(EDGE, HEDGE)
def hedge_b(m: Mesh) -> None:
    _hedgerow(
        m,
        ((-0.8, 1.55, c.LEAF), (-0.3, 1.52, c.HEDGE), (0.25, 1.8, c.LIME - 1), (0.8, 1.58, c.LEAF)),
        c.WHITE,
    )


@prop(EDGE, HEDGE)
def hedge_c(m: Mesh) -> None:
    _hedgerow(
        m,
        ((-0.8, 1.68, c.HEDGE + 1), (-0.3, 1.6, c.LEAF + 1), (0.3, 1.66, c.LEAF), (0.8, 1.5, c.HEDGE)),
        c.RED,
    )


@prop(EDGE, HEDGE)
def hedge_low(m: Mesh) -> None:
    _bank(m, 0.22)
    for x in (-0.84, -0.42, 0, 0.42, 0.84):
        m.blob((x, 0.56 + m.spread(0.05), 0), (0.46, 0.46, 0.4), m.sunlit(c.LEAF), sides=6, rings=3)


def _trunk(m: Mesh, radius: float, height: float, boughs: int, reach: float) -> None:
    profile = [(radius * 1.7, 0), (radius * 1.1, 0.3), (radius * 0.9, height * 0.6), (radius, height)]
    m.lathe(profile, 7, m.mottled(c.BARK), (None, c.BARK), rough=0.13)
    for bough in range(boughs):
        with m.at(yaw=360 * bough / boughs + 20):
            m.tube((0, height - 0.3, 0), (0, height + 0.6, reach), radius * 0.6, c.BARK, 4, 0.5, (None, None))


def _clumps(m: Mesh, count: int, distance: float, y: float, radius: float, colour: int) -> list[Point]:
    """A ring of foliage. Returns the centre of each clump."""
    angles = [math.tau * i / count + y for i in range(count)]
    centres: list[Point] = [
        (distance * math.sin(a), y + m.spread(0.16), distance * math.cos(a)) for a in angles
    ]
    for centre in centres:
        m.blob(centre, (radius, radius * 0.9, radius), m.sunlit(colour), sides=6, rings=3, rough=0.09)
    return centres


@prop(budget=TREE)
def tree(m: Mesh) -> None:
    _trunk(m, 0.25, 2.3, 4, 0.6)
    _clumps(m, 5, 0.45, 3.05, 0.53, c.HEDGE + 1)
    _clumps(m, 4, 0.36, 3.7, 0.6, c.LEAF)
    _clumps(m, 1, 0.08, 4.25, 0.58, c.LEAF + 1)


@prop(budget=TREE)
def tree_apple(m: Mesh) -> None:
    _trunk(m, 0.19, 1.45, 3, 0.55)
    for x, y, z in _clumps(m, 5, 0.46, 2.2, 0.5, c.LIME - 1) + _clumps(m, 2, 0.22, 2.7, 0.54, c.LIME):
        for turn in (-0.8, 0.7):
            angle, rise = math.atan2(x, z) + turn, 0.16 + turn * 0.17
            m.blob(
                (x + 0.37 * math.sin(angle), y + rise, z + 0.37 * math.cos(angle)), (0.1,) * 3, c.RED, 3, 2, 0
            )


@prop(budget=TREE)
def poplar(m: Mesh) -> None:
    _trunk(m, 0.2, 1.7, 0, 0)
    tiers = ((3, 0.24, 2.3, 0.5), (3, 0.24, 3.3, 0.52), (2, 0.15, 4.3, 0.46), (1, 0, 5.2, 0.38))
    for tier, (count, distance, y, radius) in enumerate(tiers):
        with m.at((0, y, 0), yaw=tier * 60, scale=(1, 2.2, 1)):
            _clumps(m, count, distance, 0, radius, (c.LEAF, c.LEAF, c.LEAF + 1, c.LIME - 1)[tier])


@prop((EDGE[0] + 3 * TILE, EDGE[1]), 4 * HEDGE)
def hedgerow(m: Mesh) -> None:
    """Four hedges in one node, for the country beyond the field."""
    for x, piece in ((-3, hedge), (-1, hedge_b), (1, hedge_c), (3, hedge_b)):
        with m.at((x, 0, 0)):
            piece(m)

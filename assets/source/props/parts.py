"""Pieces that several props share. Flat ones face +Z."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise

from modelling import palette as c
from modelling.mesh import Mesh, Paint, Point, circle, slab

# How far a flat detail stands off its wall, to stay clear of it in the depth buffer.
PROUD = 0.015


def sides(m: Mesh, width: float, depth: float) -> Iterator[float]:
    """Run a loop's body on each side of a box, with +Z outwards. Yields the side's width."""
    for quarter in range(4):
        across, out = (depth, width) if quarter % 2 else (width, depth)
        with m.at(yaw=90 * quarter), m.at((0, 0, out / 2)):
            yield across


def faces(m: Mesh, depth: float) -> Iterator[None]:
    """Run a loop's body on the front and the back of a wall."""
    for yaw in (0, 180):
        with m.at(yaw=yaw), m.at((0, 0, depth / 2)):
            yield


def course(m: Mesh, start: float, end: float, length: float, row: int) -> list[tuple[float, float]]:
    """Cut a span into uneven pieces, whose joints are staggered from one row to the next."""
    count = max(1, round((end - start) / length))
    step, shift = (end - start) / count, 0.5 * (row % 2)
    joints = [start + (i - shift + m.spread(0.16)) * step for i in range(1, count + row % 2)]
    return list(pairwise([start, *joints, end]))


def masonry(
    m: Mesh, width: float | Callable[[float], float], bottom: float, top: float, length: float = 0.55
) -> None:
    """Face a wall with coursed stones. `width` may vary with height, as on a gable."""
    rows = max(1, round((top - bottom) / (length * 0.55)))
    height = (top - bottom) / rows
    for row in range(rows):
        y = bottom + (row + 0.5) * height
        half = (width(y + height / 2) if callable(width) else width) / 2
        for left, right in course(m, -half, half, length, row) if half > 0.1 else []:
            colour = (
                m.vary(c.STONE) if m.random.random() < 0.88 else m.random.choice((c.GRANITE, c.LIMESTONE - 1))
            )
            m.panel(((left + right) / 2, y, PROUD), right - left - 0.035, height - 0.035, colour)


def planks(m: Mesh, centre: Point, width: float, height: float, count: int, colour: int) -> None:
    """Upright boards, with gaps that show what is behind them."""
    x, y, z = centre
    for i in range(count):
        m.panel(
            (x + width * ((i + 0.5) / count - 0.5), y, z + PROUD),
            width / count - 0.025,
            height,
            m.vary(colour),
        )


@contextmanager
def leaf(m: Mesh, hinge: Point, swing: float) -> Iterator[None]:
    """Build what swings about an upright hinge. It is exported as a node of its own, named `leaf`."""
    m.pivots["leaf"] = hinge
    with m.at(hinge, yaw=swing, bone="leaf"):
        yield


def plank_door(m: Mesh, width: float, height: float, colour: int) -> None:
    """A ledged and braced door, hinged on the Y axis and reaching along +X."""
    with m.at((width / 2, 0, 0)):
        m.box((0, height / 2, 0), (width, height, 0.06), colour - 2)
        for _ in faces(m, 0.06):
            planks(m, (0, height / 2, 0), width, height, 5, colour)
            edge, low, high = width / 2, height * 0.2, height * 0.8
            for y in (low, high):
                m.panel((0, y, 3 * PROUD), width, 0.13, colour + 2)
            brace = [(-edge, low), (0.18 - edge, low), (edge, high), (edge - 0.18, high)]
            m.face([(x, y, 2 * PROUD) for x, y in brace], colour + 2)


def boarding(m: Mesh, x: float, width: float, height: float, out: float) -> None:
    """Pale boards nailed over a door of a solid building, so that nobody takes it for a way in."""
    with m.at((x, 0, out)):
        m.panel((0, height / 2 + 0.1, 0), width, height, c.SOOT - 1)
        for row, tilt in enumerate((4, -5, 3, -3)):
            with m.at((0, 0.1 + height * (row + 0.5) / 4, 2 * PROUD), roll=tilt):
                m.panel((0, 0, 0), width + 0.3, height * 0.19, c.WEATHERED + row % 2)
        for layer, sign in enumerate((-1, 1)):
            with m.at(
                (0, height / 2 + 0.1, (4 + layer) * PROUD),
                roll=sign * math.degrees(math.atan2(height, width)),
            ):
                m.panel((0, 0, 0), math.hypot(width, height), 0.22, c.STRAW + layer)


def sandbag(m: Mesh, centre: Point, length: float, yaw: float = 0) -> None:
    colour = m.vary(c.BURLAP)
    with m.at(centre, yaw + m.spread(6), roll=m.spread(3)):
        belly = circle(6)
        seam = [(math.copysign(0.72, z), 0.0) for z, _ in belly]
        stations = ((-0.55, seam), (-0.33, belly), (0.33, belly), (0.55, seam))
        rings = [[(x * length, y * 0.165, z * 0.24) for z, y in section] for x, section in stations]
        m.loft(rings, [colour - 1, colour, colour - 1])


def wooden_crate(m: Mesh, size: float, colour: int = c.WOOD) -> None:
    m.box((0, size / 2, 0), (size, size, size), c.TIMBER - 1)
    rail, half = size * 0.14, size / 2
    for _ in sides(m, size, size):
        planks(m, (0, half, 0), size, size, 3, colour - 1)
        brace = [(-half, 0), (rail * 1.3 - half, 0), (half, size), (half - rail * 1.3, size)]
        m.face([(x, y, 2 * PROUD) for x, y in brace], colour + 1)
        for y in (rail / 2, size - rail / 2):
            m.panel((0, y, 3 * PROUD), size, rail, colour + 1)
        m.box((half - rail / 2 + 0.05, half + 0.02, 0.05 - rail / 2), (rail, size + 0.04, rail), colour)
    with m.at((0, size, 0), pitch=-90):
        planks(m, (0, 0, 0), size + 0.09, size + 0.09, 4, colour + 1)


def log(m: Mesh, start: Point, end: Point, radius: float) -> None:
    cut = m.vary(c.WOOD + 1)
    m.tube(start, end, radius, m.vary(c.BARK), ends=(cut, cut))


def rock(m: Mesh, x: float, z: float, size: float, colour: int = c.GRANITE) -> None:
    """A cheap stone, sunk in the ground."""
    with m.at((x, 0, z), yaw=m.spread(180)):
        m.loft(
            [slab(0, size * 1.3, size, 0), slab(size * 0.55, size * 0.7, size * 0.6, 0, x=size * 0.1)],
            m.vary(colour),
        )


def fleck(m: Mesh, centre: Point, size: float, paint: Paint) -> None:
    """A three-sided point of colour: a flower, a fruit or a sprig."""
    with m.at(centre, yaw=m.spread(180)):
        m.lathe([(size, 0), (0, size * 0.8)], 3, paint, (None, None))


def tuft(m: Mesh, x: float, z: float, height: float, colour: int, blades: int = 5) -> None:
    for blade in range(blades):
        with (
            m.at((x, 0, z), yaw=360 * blade / blades + m.spread(25)),
            m.at((0, 0, 0.03), pitch=24 + m.spread(14)),
        ):
            tip = height * m.random.uniform(0.7, 1.1)
            m.lathe([(0.05, -0.02), (0, tip)], 3, m.vary(colour), (None, None))


def pennant(m: Mesh, foot: Point, height: float) -> None:
    """The yellow flag that marks what the squad has taken."""
    with m.at(foot, yaw=-25):
        m.tube((0, 0, 0), (0, height, 0), 0.035, c.WOOD, sides=4)
        m.sheet([(0, height, 0), (0, height - 0.6, 0), (0.95, height - 0.35, -0.2)], c.YELLOW + 1)


def cross(m: Mesh, foot: Point, height: float, thickness: float, colour: int) -> None:
    with m.at(foot):
        m.box((0, height / 2, 0), (thickness, height, thickness), colour)
        m.box((0, height * 0.7, 0), (height * 0.55, thickness, thickness * 0.9), colour)


def trestle(m: Mesh, width: float, depth: float, height: float, colour: int = c.WOOD) -> None:
    """A table of boards."""
    for board in range(4):
        m.box((0, height - 0.04, (board - 1.5) * depth / 4), (width, 0.08, depth / 4 - 0.01), m.vary(colour))
    for _ in m.mirrored():
        for z in (0.1 - depth / 2, depth / 2 - 0.1):
            m.box((width / 2 - 0.12, height / 2 - 0.04, z), (0.1, height - 0.08, 0.1), c.TIMBER + 1)

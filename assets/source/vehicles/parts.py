"""What the vehicles share. From above, a chevron and lamps mark the front, and red cans the rear."""

import math
from collections.abc import Sequence
from itertools import pairwise

from mathutils import Vector

from modelling import palette as c
from modelling.mesh import Point, circle, slab
from props.parts import PROUD
from soldiers.body import body
from soldiers.kits import helmet
from soldiers.skeleton import BONES
from vehicles.rig import CREW_SCALE, Node, Vehicle

# From one cleat of a track to the next.
LINK = 0.3
# How far a rider's bench is above his feet.
BENCH = 0.27

# Pairs of (half width, height), from the keel up one side.
Section = Sequence[tuple[float, float]]
# A crewman's, as pairs of (up, forward) from his waist.
Legs = Sequence[tuple[float, float]]
SEATED: Legs = ((-0.14, 0), (-0.12, 0.42), (-0.55, 0.5))
STANDING: Legs = ((-0.15, 0), (-1.02, 0))


def shell(v: Vehicle, stations: Sequence[tuple[float, Section]], colour: int) -> None:
    """A symmetrical body through cross-sections along Z, lighter where it faces the sky."""
    rings = [[*((x, y, z) for x, y in half), *((-x, y, z) for x, y in half[::-1])] for z, half in stations]
    v.loft(rings, lambda _centre, normal: c.shade(colour, -1 if normal.y < 0.3 else 0))


def plate(v: Vehicle, corners: Sequence[Point], thickness: float = 0.06) -> None:
    """A wall of an open body, as thick as that towards the middle."""
    inner = [(x - thickness, y, z) for x, y, z in corners]
    v.loft([corners, inner], v.paint + 1, (v.paint, v.paint - 1))


def decal(v: Vehicle, outline: Sequence[tuple[float, float]], colour: int, lift: int = 1) -> None:
    """A flat shape of (x, z) points that faces up."""
    area = sum(z1 * x2 - x1 * z2 for (x1, z1), (x2, z2) in pairwise([*outline, outline[0]]))
    v.face([(x, lift * PROUD, z) for x, z in outline][:: 1 if area > 0 else -1], colour)


def chevron(v: Vehicle, centre: Point, width: float, pitch: float = 0) -> None:
    with v.at(centre, pitch=pitch):
        outline = ((0, 0.3), (0.5, -0.08), (0.5, -0.3), (0, 0.06), (-0.5, -0.3), (-0.5, -0.08))
        decal(v, [(x * width, z * width) for x, z in outline], v.marking)


def louvres(v: Vehicle, centre: Point, width: float, depth: float, pitch: float = 0) -> None:
    with v.at(centre, pitch=pitch - 90):
        v.panel((0, 0, PROUD), width, depth, c.BLACK)
        for bar in (-1, 0, 1):
            v.panel((0, bar * depth / 4, 2 * PROUD), width, depth / 10, v.paint - 1)


def lamps(v: Vehicle, centre: Point) -> None:
    for _ in v.mirrored():
        with v.at(centre, pitch=70):
            v.lathe([(0.05, -0.12), (0.11, 0), (0, 0.07)], 5, [v.paint - 1, c.YELLOW + 2])


def can(v: Vehicle, centre: Point) -> None:
    v.box(centre, (0.3, 0.38, 0.16), c.RED - 1)


def exhaust(v: Vehicle, mouth: Point) -> None:
    x, y, z = mouth
    v.nodes["exhaust"] = Node("hull", mouth, 180)
    v.tube((x, y, z + 0.3), mouth, 0.06, c.RUST, sides=5, ends=(None, c.BLACK))


def mudguard(v: Vehicle, x: float, width: float, path: Sequence[tuple[float, float]]) -> None:
    """`path` is pairs of (forward, up)."""
    corners = ((-0.5, 0), (0.5, 0), (0.5, -0.07), (-0.5, -0.07))
    v.loft([[(x + a * width, y + b, z) for a, b in corners] for z, y in path], v.paint)


def tyre(v: Vehicle, radius: float) -> None:
    """It lies flat, with its hub up. Its treads and spokes alternate in shade, to be seen turning."""
    with v.at(scale=radius):
        low, high, rim = (
            [(x, y, z) for x, z in circle(10, r)] for r, y in ((1, -0.3), (1, 0.3), (0.6, 0.42))
        )
        v.face(low[::-1], c.BLACK)
        for i in range(10):
            v.face([low[i - 1], low[i], high[i], high[i - 1]], c.BLACK + 2 if i % 2 else c.BLACK)
            v.face([high[i - 1], high[i], rim[i], rim[i - 1]], c.BLACK + 1)
            v.face([rim[i - 1], rim[i], (0, 0.3, 0)], v.paint + (1 if i % 5 < 3 else -1))


def _axle(v: Vehicle) -> str:
    return f"axle-{1 + sum(name.startswith('axle-') for name in v.nodes)}"


def wheels(v: Vehicle, x: float, z: float, radius: float) -> None:
    with v.part(_axle(v), "chassis", (0, radius, z)):
        for _ in v.mirrored():
            with v.at((x, radius, z), roll=-90):
                tyre(v, radius)


def _rollers(v: Vehicle, centre: Point, radius: float, cleats: float = 0) -> None:
    """A pair of a track's wheels. The end ones carry the cleats, `cleats` wide, round the bend."""
    with v.part(_axle(v), "chassis", (0, *centre[1:])):
        for _ in v.mirrored():
            with v.at(centre, roll=-90):
                rim = [(x, 0.02, z) for x, z in circle(8, radius * 0.86)]
                for i in range(8):
                    v.face([rim[i - 1], rim[i], (0, 0.08, 0)], v.paint + (1 if i % 4 < 2 else -1))
                for i in range(6 if cleats else 0):
                    with v.at(yaw=60 * i):
                        ridge = ((-0.07, radius - 0.03), (0, radius + 0.04), (0.07, radius - 0.03))
                        rings = [[(x, y, z) for x, z in ridge] for y in (0.005, -cleats)]
                        v.loft(rings, c.ZINC - 2, (c.ZINC - 2, None))


def tracks(
    v: Vehicle, x: float, width: float, span: tuple[float, float], radius: float, rollers: int
) -> None:
    """`x` is the outer face, and `span` runs from the rear axle to the front one."""
    (rear, front), height, road = span, radius + 0.2, (span[1] - span[0] - 0.5) / rollers / 2
    top = height + radius
    bend = [(radius * math.sin(angle), height + radius * math.cos(angle)) for angle in (0, 0.7, 1.4, 2.1)]
    outline = [(front + z, y) for z, y in bend] + [(front - 0.25, 0), (rear + 0.25, 0)]
    outline += [(rear - z, y) for z, y in bend[::-1]]
    with v.at(bone="chassis"):
        for _ in v.mirrored():
            v.loft(
                [[(side, y, z) for z, y in outline] for side in (x - width, x)],
                c.SOOT + 1,
                (c.BLACK, c.BLACK + 1),
            )
    with v.part("cleats", "chassis", (0, top, 0)):
        for _ in v.mirrored():
            for link in range(int((front - rear) / LINK)):
                z = rear + link * LINK
                ridge = ((z - 0.06, top), (z, top + 0.04), (z + 0.06, top))
                v.loft(
                    [[(side, y, z) for z, y in ridge] for side in (x - width, x)],
                    c.ZINC - 2,
                    (None, c.ZINC - 2),
                )
    for z in span:
        _rollers(v, (x, height, z), radius, width)
    for i in range(rollers):
        size = min(road * 1.1, 0.22)
        _rollers(v, (x - 0.01, size + 0.02, rear + 0.25 + road * (2 * i + 1)), size)


def crewman(v: Vehicle, name: str, parent: str, waist: Point, hands: Point, legs: Legs = ()) -> None:
    """A soldier's own chest and head on plainer limbs."""
    u = v.uniform
    soldier = body(u)
    helmet(soldier, u, u.helmet, u.helmet if u.flared else c.KHAKI)
    with v.part(name, parent, waist), v.at(waist, scale=CREW_SCALE):
        with v.at(-Vector(BONES["chest"].joint)):
            for triangle in soldier.triangles:
                if (
                    triangle.bone in ("chest", "head")
                    and triangle.normal.y > -0.9
                    and triangle.colour != u.hair
                ):
                    v.face(triangle.corners, triangle.colour)
        hand = (Vector(hands) - Vector(waist)) / CREW_SCALE
        v.loft([slab(-0.2, 0.48, 0.33, 0), slab(0, 0.42, 0.29, 0)], u.tunic - 1, (None, u.tunic))
        for _ in v.mirrored():
            v.tube((0.27, 0.38, -0.04), hand, 0.11, u.tunic, sides=4, taper=0.7, ends=(u.tunic, None))
            v.box(hand, (0.12, 0.12, 0.12), c.SKIN)
            for start, end in pairwise(legs):
                v.tube((0.13, *start), (0.13, *end), 0.14, u.trousers, sides=4, ends=(None, u.trousers))


def machine_gun(v: Vehicle, breech: Point, length: float = 0.85) -> None:
    x, y, z = breech
    v.nodes["muzzle"] = Node("turret", (x, y, z + length))
    with v.part("gun", "turret", breech), v.at(breech):
        v.box((0, 0, 0.17), (0.12, 0.13, 0.34), c.STEEL - 1)
        v.box((0.14, -0.02, 0.2), (0.16, 0.14, 0.15), c.BRASS)
        with v.at(pitch=90):
            profile = [(0.055, 0.34), (0.055, length - 0.24), (0.03, length - 0.2), (0.05, length)]
            v.lathe(profile, 5, [c.STEEL, c.BLACK, c.BLACK], (None, c.BLACK))


def gun_post(v: Vehicle, floor: Point, shield: bool = False) -> None:
    """A standing gunner who turns on the spot, his gun before him and above the riders' heads."""
    x, y, z = floor
    waist, breech = y + CREW_SCALE * BONES["chest"].joint[1], y + 1.08
    with v.turret(floor):
        with v.at(floor):
            v.lathe([(0.36, 0), (0.34, 0.05)], 8, c.STEEL, (None, c.STEEL))
        v.beam((x, y, z + 0.28), (x, breech, z + 0.42), 0.07, 0.07, c.STEEL, capped=False)
        crewman(v, "gunner", "turret", (x, waist, z), (x + 0.08, breech, z + 0.28), STANDING)
        machine_gun(v, (x, breech, z + 0.28))
        if shield:
            with v.at((x, breech, z + 0.68)):
                for _ in v.mirrored():
                    with v.at(yaw=25), v.at(pitch=-18):
                        v.prism([(0.04, -0.17), (0.42, -0.17), (0.32, 0.18), (0.04, 0.18)], 0.04, v.paint + 1)


def driver(v: Vehicle, floor: Point) -> None:
    x, y, z = floor
    waist = y + BENCH + 0.16
    crewman(v, "driver", "hull", (x, waist, z), (x + 0.13, waist + 0.18, z + 0.33), SEATED)
    with v.at((x, waist + 0.16, z + 0.36), pitch=-55):
        v.lathe([(0.17, 0), (0.15, 0.04), (0.11, 0)], 6, c.BLACK, (None, None))


def chair(v: Vehicle, floor: Point, width: float = 0.5) -> None:
    x, y, z = floor
    v.box((x, y + BENCH / 2, z), (width, BENCH, 0.4), c.LEATHER + 2)
    v.box((x, y + 0.32, z - 0.24), (width, 0.64, 0.08), c.LEATHER + 1)


def hatch(v: Vehicle, centre: Point, radius: float, colour: int) -> None:
    with v.at(centre):
        v.lathe([(radius, -0.05), (radius * 0.85, 0.06)], 6, c.shade(colour, -2), (None, colour))

"""Each side's jeep, half-track and tank. They are stubby, to fill a square of four tiles."""

from collections.abc import Callable, Iterator
from functools import partial

from modelling import palette as c
from modelling.mesh import Point, circle, slab
from props.parts import PROUD
from soldiers.body import ALLIES, AXIS, Uniform
from vehicles import parts as p
from vehicles.rig import Node, Vehicle


def _grille(v: Vehicle, centre: Point, width: float, height: float) -> None:
    with v.at(centre):
        for slot in range(-2, 3):
            v.panel((slot * width / 5, 0, PROUD), width / 9, height, c.BLACK)


def _car_cabin(v: Vehicle, floor: float, rear: float) -> None:
    """Two men in front, two behind, and the gunner between the rows."""
    for x in (-0.48, 0.48):
        p.chair(v, (x, floor, 0.08))
    p.chair(v, (0, floor, rear), 1.5)
    p.driver(v, (0.48, floor, 0.08))
    for x, z in ((-0.48, 0.08), (0.5, rear), (-0.5, rear)):
        v.seat((x, floor, z))
    v.box((0, floor + 0.12, -0.45), (0.5, 0.24, 0.5), v.paint - 1)
    p.gun_post(v, (0, floor + 0.24, -0.45))


def allied_jeep(v: Vehicle) -> None:
    v.box((0, 0.42, -0.35), (1.64, 0.2, 2.05), v.dark)
    stations = ((0.58, 0.66, 1.08), (1.48, 0.52, 1.02))
    p.shell(v, [(z, [(x, 0.4), (x, y - 0.06), (x - 0.08, y)]) for z, x, y in stations], v.paint)
    v.box((0, 0.8, 0.58), (1.72, 0.58, 0.14), v.paint - 1)
    v.box((0, 0.76, -1.36), (1.72, 0.52, 0.06), v.paint)
    v.box((0, 0.44, 1.54), (1.7, 0.13, 0.1), c.STEEL)
    _grille(v, (0, 0.76, 1.48), 0.7, 0.36)
    p.chevron(v, (0, 1.045, 1.12), 0.85, 3.8)
    p.lamps(v, (0.68, 0.98, 1.34))
    v.beam((-0.84, 1.46, 0.56), (0.84, 1.46, 0.56), 0.06, 0.06, v.paint)
    side = ((-1.38, 0.4), (0.52, 0.4), (0.52, 1.02), (0.3, 0.68), (-0.2, 0.68), (-0.4, 1.02), (-1.38, 1.02))
    for _ in v.mirrored():
        p.plate(v, [(0.88, y, z) for z, y in side])
        p.mudguard(v, 0.78, 0.5, [(1.5, 0.8), (1.36, 0.9), (0.78, 0.9), (0.52, 0.5)])
        v.beam((0.81, 1.05, 0.62), (0.81, 1.46, 0.56), 0.06, 0.06, v.paint, capped=False)
        v.sheet([(0.03, 1.09, 0.62), (0.79, 1.09, 0.62), (0.79, 1.44, 0.56), (0.03, 1.44, 0.56)], c.WATER)
    for z in (1.06, -0.88):
        p.wheels(v, 0.92, z, 0.39)
    with v.at((-0.3, 0.82, -1.46), pitch=-90):
        p.tyre(v, 0.33)
    for x in (0.27, 0.62):
        p.can(v, (x, 0.86, -1.48))
    p.exhaust(v, (0.55, 0.36, -1.54))
    _car_cabin(v, 0.52, -1.04)


def axis_jeep(v: Vehicle) -> None:
    v.box((0, 0.42, -0.3), (1.62, 0.2, 1.9), v.dark)
    p.shell(
        v,
        [
            (z, [(x - 0.08, 0.38), (x, y - 0.1), (x - 0.12, y)])
            for z, x, y in ((0.56, 0.84, 1.14), (1.56, 0.52, 0.7))
        ],
        v.paint,
    )
    p.shell(
        v,
        [
            (z, [(x, 0.4), (x, y - 0.08), (x - 0.1, y)])
            for z, x, y in ((-1.56, 0.66, 0.7), (-1.24, 0.84, 1.06))
        ],
        v.paint,
    )
    p.louvres(v, (0, 0.88, -1.4), 0.7, 0.36, -48)
    with v.at((0, 0.92, 1.06), pitch=23.7):
        p.chevron(v, (0, 0, 0.24), 0.85)
        with v.at((0, 0.05, -0.18)):
            p.tyre(v, 0.29)
    p.lamps(v, (0.76, 0.97, 1.26))
    v.beam((-0.8, 1.48, 0.54), (0.8, 1.48, 0.54), 0.06, 0.06, v.paint)
    v.sheet([(-0.76, 1.14, 0.6), (0.76, 1.14, 0.6), (0.76, 1.46, 0.54), (-0.76, 1.46, 0.54)], c.WATER)
    v.tube((-0.86, 1.13, -1.29), (0.86, 1.13, -1.29), 0.1, c.CANVAS)
    for _ in v.mirrored():
        p.plate(v, [(0.86, y, z) for z, y in ((-1.26, 0.38), (0.58, 0.38), (0.58, 1.04), (-1.26, 1.04))])
        for y in (0.62, 0.76, 0.9):
            v.beam((0.87, y, -0.42), (0.87, y, 0.5), 0.04, 0.04, v.paint - 1)
        p.mudguard(v, 0.84, 0.46, [(1.5, 0.66), (1.28, 0.88), (0.84, 0.88), (0.52, 0.48)])
        p.mudguard(v, 0.95, 0.28, [(-0.46, 0.5), (-0.7, 0.87), (-1.16, 0.87), (-1.44, 0.56)])
        v.beam((0.78, 1.04, 0.6), (0.78, 1.48, 0.54), 0.06, 0.06, v.paint, capped=False)
        p.can(v, (0.56, 0.86, -1.5))
    for z in (1.04, -0.93):
        p.wheels(v, 0.93, z, 0.38)
    p.exhaust(v, (0.4, 0.36, -1.58))
    _car_cabin(v, 0.52, -0.98)


def _troop_bay(v: Vehicle, floor: float, bench: float, shield: bool) -> None:
    """Three men down each side, facing inwards. The gunner stands beside the driver."""
    for _ in v.mirrored():
        v.box((bench, floor + p.BENCH / 2, -0.66), (0.36, p.BENCH, 1.56), c.WOOD)
    for z in (-0.12, -0.65, -1.18):
        for sign in (1, -1):
            v.seat((sign * bench, floor, z), -90 * sign)
    p.chair(v, (0.45, floor, 0.4))
    p.driver(v, (0.45, floor + 0.1, 0.36))
    v.box((-0.36, floor + 0.17, 0.4), (0.5, 0.34, 0.5), v.paint - 1)
    p.gun_post(v, (-0.36, floor + 0.34, 0.4), shield)


def allied_half_track(v: Vehicle) -> None:
    v.box((0, 0.62, -0.34), (1.4, 0.5, 2.2), c.BLACK + 1)
    v.box((0, 0.84, -0.34), (2.0, 0.1, 2.26), v.dark)
    stations = ((0.8, 0.72, 1.32), (1.48, 0.58, 1.2))
    p.shell(v, [(z, [(x, 0.5), (x, y - 0.12), (x - 0.12, y)]) for z, x, y in stations], v.paint)
    _grille(v, (0, 0.9, 1.48), 0.9, 0.42)
    p.chevron(v, (0, 1.25, 1.2), 0.85, 10)
    v.tube((-0.45, 0.5, 1.46), (0.45, 0.5, 1.46), 0.14, c.STEEL + 1)
    p.lamps(v, (0.78, 1.05, 1.32))
    with v.at((0, 1.2, 0.82), pitch=-6):
        v.box((0, 0, 0), (1.7, 0.72, 0.07), v.paint)
        for x in (-0.42, 0.42):
            v.panel((x, 0.24, 0.05), 0.5, 0.09, c.BLACK)
    v.box((0, 1.17, -1.46), (2.04, 0.66, 0.06), v.paint)
    v.box((0, 1.15, -1.48), (0.6, 0.56, 0.06), v.dark)
    for _ in v.mirrored():
        p.plate(v, [(1.05, y, z) for z, y in ((-1.49, 0.8), (0.2, 0.8), (0.2, 1.5), (-1.49, 1.5))])
        p.plate(v, [(1.05, 0.8, 0.2), (0.88, 0.8, 0.84), (0.88, 1.42, 0.8), (1.05, 1.32, 0.2)])
        p.mudguard(v, 0.84, 0.52, [(1.52, 0.82), (1.36, 0.95), (0.8, 0.95), (0.5, 0.52)])
        v.tube((1.13, 1.3, -1.3), (1.13, 1.3, -0.55), 0.11, c.CANVAS + 1, sides=5)
        v.box((1.11, 1.24, -0.2), (0.14, 0.32, 0.36), c.WEBBING - 1)
        p.can(v, (0.68, 1.26, -1.55))
    p.wheels(v, 0.94, 1.06, 0.41)
    p.tracks(v, 1.2, 0.44, (-1.22, 0.05), 0.26, 2)
    p.exhaust(v, (-0.5, 0.62, -1.6))
    _troop_bay(v, 0.89, 0.7, shield=False)


def axis_half_track(v: Vehicle) -> None:
    v.box((0, 0.64, -0.3), (1.5, 0.5, 2.3), v.dark)
    stations = ((0.78, 0.94, 1.34), (1.42, 0.62, 1.14), (1.6, 0.5, 0.92))
    p.shell(v, [(z, [(x - 0.24, 0.52), (x, y - 0.3), (x - 0.18, y)]) for z, x, y in stations], v.paint)
    p.chevron(v, (0, 1.23, 1.13), 0.85, 17.4)
    p.lamps(v, (0.8, 1.0, 1.34))
    with v.at((0, 1.43, 0.8), pitch=-25):
        v.box((0, 0, 0), (1.56, 0.3, 0.07), v.paint, taper=0.95)
        for x in (-0.4, 0.4):
            v.panel((x, 0.02, 0.05), 0.4, 0.08, c.BLACK)
    # Half widths at the floor, the knuckle and the rim.
    ribs = [
        [(low, 0.85, z), (wide, 1.12, z), (rim, 1.55, z)]
        for z, low, wide, rim in (
            (0.78, 0.7, 0.94, 0.76),
            (0.1, 0.8, 1.16, 0.98),
            (-1.15, 0.8, 1.16, 0.98),
            (-1.48, 0.7, 0.98, 0.88),
        )
    ]
    for _ in v.mirrored():
        rings = [[*rib, *((x - 0.07, y, z) for x, y, z in rib[::-1])] for rib in ribs]
        v.loft(rings, lambda _centre, normal: v.paint + (1 if normal.y > 0.9 else 0 if normal.y > 0 else -1))
        door = [(0.01, 0.85), (0.7, 0.85), (0.98, 1.12), (0.88, 1.55), (0.01, 1.55)]
        v.prism(door, 0.06, v.paint - 1, -1.48)
        p.mudguard(v, 0.9, 0.48, [(1.54, 0.74), (1.34, 0.9), (0.8, 0.9), (0.62, 0.8)])
        v.beam((1.11, 1.3, -1.0), (1.11, 1.3, -0.3), 0.05, 0.05, c.WOOD + 1)
        v.box((1.11, 1.3, -0.2), (0.06, 0.18, 0.24), c.STEEL)
        p.can(v, (0.6, 1.28, -1.57))
    p.wheels(v, 0.94, 1.1, 0.38)
    p.tracks(v, 1.24, 0.44, (-1.24, 0.36), 0.26, 3)
    p.exhaust(v, (0.4, 0.62, -1.6))
    _troop_bay(v, 0.89, 0.66, shield=True)


def _cannon(v: Vehicle, trunnion: Point, profile: list[tuple[float, float]], paints: list[int]) -> None:
    x, y, z = trunnion
    v.nodes["cannon-muzzle"] = Node("turret", (x, y, z + profile[-1][1]))
    with v.part("barrel", "turret", trunnion), v.at(trunnion, pitch=90):
        v.lathe(profile, 6, paints, (None, c.BLACK - 2))


def _commander(v: Vehicle, cupola: Point) -> None:
    """He stands in his hatch, behind the machine gun."""
    x, y, z = cupola
    with v.at(cupola):
        v.lathe([(0.35, -0.1), (0.34, 0.12), (0.27, 0.12)], 8, [v.dark, v.paint + 1], (None, c.BLACK))
        v.tube((0, 0.3, -0.36), (0, 0.32, -0.41), 0.24, v.paint, ends=(c.WHITE - 2, v.paint))
    p.crewman(v, "gunner", "turret", (x, y + 0.02, z), (x + 0.08, y + 0.28, z + 0.28))
    v.beam((x, y, z + 0.4), (x, y + 0.28, z + 0.42), 0.06, 0.06, c.STEEL, capped=False)
    p.machine_gun(v, (x, y + 0.28, z + 0.27), 0.75)


def allied_tank(v: Vehicle) -> None:
    p.tracks(v, 1.34, 0.5, (-1.2, 1.2), 0.3, 4)
    v.box((0, 0.58, -0.05), (1.68, 0.6, 2.7), v.dark)
    stations = ((-1.48, 1.14), (-0.75, 1.4), (0.62, 1.4), (1.3, 0.96))
    p.shell(v, [(z, [(1.02, 0.86), (1.0, max(y - 0.12, 0.9)), (0.88, y)]) for z, y in stations], v.paint)
    v.tube((-0.83, 0.66, 1.22), (0.83, 0.66, 1.22), 0.33, v.paint - 1, sides=8)
    p.chevron(v, (0, 1.16, 0.99), 1.15, 32.9)
    p.lamps(v, (0.78, 1.12, 1.22))
    for _ in v.mirrored():
        p.louvres(v, (0.36, 1.275, -1.1), 0.6, 0.52, -19.6)
        p.hatch(v, (0.62, 1.4, 0.5), 0.2, v.paint + 1)
        v.tube((1.06, 1.2, -0.8), (1.06, 1.2, -0.05), 0.12, c.CANVAS + 1, sides=5)
        v.box((1.02, 1.1, 0.32), (0.06, 0.3, 0.45), v.dark)
        p.can(v, (0.66, 1.06, -1.53))
    p.exhaust(v, (0, 0.78, -1.58))
    with v.turret((0, 1.4, 0)):
        levels = ((1.38, 0.62, 0), (1.52, 0.76, -0.08), (1.8, 0.72, -0.1), (2.0, 0.54, -0.1))
        rings = [[(x, y, z * 1.08 + back) for x, z in circle(10, radius)] for y, radius, back in levels]
        v.loft(rings, [v.dark, v.paint - 1, v.paint], (None, v.paint + 1))
        v.tube((-0.36, 1.7, 0.62), (0.36, 1.7, 0.62), 0.22, v.paint - 1)
        v.box((0, 1.74, -0.88), (0.7, 0.26, 0.2), c.CANVAS, taper=0.85)
        p.hatch(v, (0.3, 2.0, -0.05), 0.17, v.paint)
        v.tube((0.36, 1.95, -0.5), (0.42, 2.75, -0.66), 0.018, c.ZINC, sides=3)
        profile = [(0.13, 0), (0.1, 0.35), (0.085, 1.0), (0.085, 1.12), (0.1, 1.25)]
        _cannon(v, (0, 1.7, 0.7), profile, [v.paint - 1, v.paint, c.WHITE - 1, v.paint - 1])
        _commander(v, (-0.22, 2.0, -0.2))


def axis_tank(v: Vehicle) -> None:
    p.tracks(v, 1.32, 0.48, (-1.22, 1.22), 0.28, 5)
    stations = ((-1.45, 0.4, 0.9), (0.72, 0.3, 1.0), (1.36, 0.3, 0.86), (1.52, 0.56, 0.7))
    p.shell(v, [(z, [(0.83, low), (0.83, high)]) for z, low, high in stations], v.paint)
    p.shell(v, [(z, [(1.0, 0.83), (0.96, y)]) for z, y in ((-1.42, 1.22), (-0.7, 1.3), (0.74, 1.3))], v.paint)
    p.chevron(v, (0, 0.925, 1.07), 1.0, 12.4)
    p.lamps(v, (0.7, 0.98, 1.3))
    v.panel((0.45, 1.17, 0.74 + PROUD), 0.4, 0.08, c.BLACK)
    v.tube((-0.45, 1.15, 0.72), (-0.45, 1.15, 0.88), 0.13, v.paint - 1, taper=0.4, ends=(None, c.BLACK))
    v.tube((-0.5, 0.95, -1.48), (0.5, 0.95, -1.48), 0.13, c.RUST)
    for _ in v.mirrored():
        p.louvres(v, (0.45, 1.25, -1.15), 0.68, 0.44, -6.3)
        v.box((0.62, 1.31, 0.54), (0.4, 0.05, 0.3), v.paint + 1)
        p.can(v, (0.74, 1.12, -1.5))
        # Skirts, on their brackets.
        for i, z in enumerate((-0.66, -0.04, 0.58)):
            with v.at((1.39, 0, z), yaw=-90):
                nose = 0.22 if i == 2 else 0
                v.prism(
                    [(-0.3, 0.62), (0.3, 0.62), (0.3, 1.2 - nose), (-0.3, 1.2)], 0.04, v.paint + i % 2 - 1
                )
            v.beam((0.95, 1.12, z - 0.15), (1.38, 1.12, z - 0.15), 0.05, 0.05, v.paint - 1, capped=False)
    p.exhaust(v, (0.2, 0.72, -1.58))
    with v.turret((0, 1.3, 0)):
        rings = [slab(1.3, 1.5, 1.4, 0.24, z=-0.05), slab(1.86, 1.14, 1.2, 0.2, z=-0.08)]
        v.loft(rings, v.paint - 1, (None, v.paint + 1))
        v.box((0, 1.6, 0.64), (0.62, 0.36, 0.24), v.paint - 1)
        v.box((0, 1.64, -0.8), (0.86, 0.34, 0.26), c.KHAKI - 1)
        profile = [(0.15, 0), (0.13, 0.32), (0.085, 0.34), (0.07, 1.1), (0.13, 1.15), (0.13, 1.33)]
        _cannon(v, (0, 1.6, 0.7), profile, [v.paint - 1, v.paint - 1, v.paint, c.STEEL, c.STEEL])
        _commander(v, (0.12, 1.9, -0.28))


def _built(role: str, uniform: Uniform, builder: Callable[[Vehicle], None]) -> Vehicle:
    vehicle = Vehicle(role, uniform)
    with vehicle.at(bone="hull"):
        builder(vehicle)
    return vehicle


# By class and side.
BUILDERS: dict[tuple[str, str], Callable[[], Vehicle]] = {
    (role, uniform.name): partial(_built, role, uniform, builder)
    for role, builders in {
        "jeep": (allied_jeep, axis_jeep),
        "half-track": (allied_half_track, axis_half_track),
        "tank": (allied_tank, axis_tank),
    }.items()
    for uniform, builder in zip((ALLIES, AXIS), builders, strict=True)
}


def fleet() -> Iterator[Vehicle]:
    return (build() for build in BUILDERS.values())

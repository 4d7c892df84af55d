"""The icons of the classes."""

from icons import motifs, vehicles
from icons.canvas import Canvas, arc, symmetric


def helmet(c: Canvas) -> None:
    c.fill([*arc(32, 33, 25, 180, 360), (62, 41), (2, 41)])
    c.stroke(arc(32, 38, 17, 15, 165), 5)
    with c.erasing():
        c.rect(0, 30, 64, 33)


def crossed_rifles(c: Canvas) -> None:
    for side in (1, -1):
        with c.moved(turn=45 * side):
            outline = ((-2, -5), (2, -5), (2, 10), (4, 10), (4, 45), (9, 65), (-4, 67), (-4, 45), (-2, 10))
            c.fill([(32 - side * x, y) for x, y in outline])


def mounted_gun(c: Canvas) -> None:
    c.fill([(1, 17), (11, 19), (14, 14), (36, 14), (36, 17), (54, 17), (54, 26), (13, 28), (1, 33)])
    c.fill([(53, 21), (63, 16), (63, 27)])
    c.stroke([(38, 53), (47, 27), (57, 53)], 5)
    for y in (32, 41, 50):
        c.stroke([(16, y + 2), (27, y + 2)], 6)


def scope(c: Canvas) -> None:
    c.stroke(arc(32, 32, 27), 6)
    c.fill(symmetric((32, 27), (37, 36), (37, 58)))
    for left in (5, 42):
        c.rect(left, 28, left + 17, 35)


def tools(c: Canvas) -> None:
    with c.moved(turn=45):
        c.stroke([(32, 18), (32, 64)], 6)
        c.fill(symmetric((32, -6), (42, 3), (42, 19)))
    with c.moved(turn=-45):
        c.stroke([(32, 5), (32, 64)], 6)
        c.fill([(12, 15), (21, 5), (32, 2), (43, 5), (50, 14), (32, 11)])


def chevrons(c: Canvas) -> None:
    for y in (3, 19, 35):
        c.fill([(32, y), (56, y + 15), (56, y + 26), (32, y + 11), (8, y + 26), (8, y + 15)])


def aerial(c: Canvas) -> None:
    c.disc(32, 22, 6.5)
    c.stroke([(21, 59), (32, 24), (43, 59)], 6)
    c.stroke([(25, 49), (39, 49)], 5)
    for radius in (16, 27):
        for heading in (0, 180):
            c.stroke(arc(32, 22, radius, heading - 38, heading + 38), 5)


def fuel_tank(c: Canvas) -> None:
    c.stroke([(32, 31), (32, 42)], 40)
    c.rect(27, 4, 37, 14)
    c.stroke([(21, 4), (43, 4)], 5)
    with c.erasing(), c.moved(0, 4, scale=0.56):
        motifs.fire(c)


ICONS: dict[str, motifs.Drawing] = {
    "class-infantry": helmet,
    "class-rocketeer": motifs.rocket,
    "class-medic": motifs.plus,
    "class-officer": motifs.star,
    "class-scout": motifs.binoculars,
    "class-support": motifs.cartridges,
    "class-rifleman": crossed_rifles,
    "class-gunner": mounted_gun,
    "class-sniper": scope,
    "class-pioneer": tools,
    "class-sergeant": chevrons,
    "class-spotter": aerial,
    "class-flamer": fuel_tank,
    "class-hunter": vehicles.panzerfaust,
    "class-jeep": vehicles.jeep,
    "class-half-track": vehicles.half_track,
    "class-tank": vehicles.tank,
}

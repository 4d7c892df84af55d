"""Vehicles from the side, their weapons, and what is done with them."""

from icons import motifs
from icons.canvas import Canvas, arc, polar, symmetric


def _wheel(c: Canvas, x: float, y: float, radius: float = 8) -> None:
    with c.erasing():
        c.disc(x, y, radius + 2.5)
    c.disc(x, y, radius)
    with c.erasing():
        c.disc(x, y, radius * 0.36)


def _track(c: Canvas, left: float, right: float, rollers: int) -> None:
    with c.erasing():
        c.stroke([(left, 47), (right, 47)], 21)
    c.stroke([(left, 47), (right, 47)], 16)
    with c.erasing():
        for i in range(rollers):
            c.disc(left + (right - left) * i / (rollers - 1), 47, 3.8)


def jeep(c: Canvas) -> None:
    c.fill([(2, 27), (20, 27), (24, 34), (33, 34), (37, 27), (61, 29), (62, 44), (2, 44)])
    c.stroke([(41, 28), (37, 14)], 4.5)
    c.stroke([(14, 28), (14, 14)], 4)
    c.stroke([(7, 14), (28, 10)], 4.5)
    for x in (15, 49):
        _wheel(c, x, 46, 9)


def half_track(c: Canvas) -> None:
    c.fill([(2, 18), (40, 18), (45, 27), (61, 30), (62, 44), (2, 44)])
    c.stroke([(28, 19), (28, 11)], 4)
    c.stroke([(22, 10), (44, 8)], 4.5)
    with c.erasing():
        c.fill([(30, 22), (37, 22), (40, 28), (30, 28)])
    _track(c, 10, 31, 3)
    _wheel(c, 53, 47)


def tank(c: Canvas) -> None:
    c.fill([(13, 25), (16, 13), (34, 13), (40, 25)])
    c.rect(20, 9, 29, 14)
    c.stroke([(36, 19), (61, 16)], 5)
    c.fill([(3, 38), (7, 28), (49, 28), (60, 38)])
    _track(c, 10, 54, 5)


def panzerfaust(c: Canvas) -> None:
    with c.moved(turn=45):
        c.fill(symmetric((35, -7), (45, 10)))
        c.fill(symmetric((45, 13), (45, 16), (35.5, 29), (35.5, 71)))
        c.stroke([(30, 36), (20, 36)], 4)
        c.stroke([(30, 42), (24, 44), (24, 55)], 3.5)


def shell(c: Canvas) -> None:
    with c.moved(turn=45):
        c.fill(symmetric((32, -7), (38, 1), (41, 11), (41, 19)))
        c.fill(symmetric((41, 22), (43, 28), (43, 57)))
        c.rect(19, 60, 45, 65)


def vehicle_gun(c: Canvas) -> None:
    with c.moved(0, -8, turn=-14):
        c.rect(9, 24, 34, 37)
        c.rect(34, 26, 48, 35)
        c.stroke([(48, 30.5), (61, 30.5)], 4.5)
        c.stroke([(10, 26), (3, 26), (3, 36), (10, 36)], 3.5)
    c.rect(24, 28, 31, 48)
    c.fill([(17, 47), (38, 47), (50, 59), (5, 59)])


def drive(c: Canvas) -> None:
    c.stroke(arc(32, 32, 26), 7.5)
    c.disc(32, 33, 9)
    for angle in (-8, 90, 188):
        c.stroke([(32, 33), polar(32, 32, 25, angle)], 7)


def cannon(c: Canvas) -> None:
    c.fill([(2, 49), (5, 33), (24, 33), (31, 49)])
    c.rect(2, 52, 46, 61)
    c.stroke([(20, 41), (35, 28)], 9)
    with c.moved(15, -16, scale=0.56):
        motifs.star(c, 7, 15)


def _carrier(c: Canvas) -> None:
    c.fill([(3, 33), (9, 33), (9, 41), (37, 41), (37, 30), (45, 30), (49, 38), (61, 40), (61, 52), (3, 52)])
    for x in (16, 48):
        _wheel(c, x, 55, 7)


def board(c: Canvas) -> None:
    _carrier(c)
    c.rect(18, 2, 28, 22)
    c.arrowhead((23, 19), 90, 13)


def dismount(c: Canvas) -> None:
    _carrier(c)
    c.stroke([(26, 33), *arc(15, 25, 11, 0, -90)], 9)
    c.arrowhead((17, 14), 180, 12)


def cannon_mark(c: Canvas) -> None:
    for turn in range(0, 360, 90):
        with c.moved(turn=turn):
            c.stroke([(5, 18), (5, 5), (18, 5)], 6)
    with c.moved(0, -1, scale=0.72):
        motifs.star(c, 8, 16)


def armour(c: Canvas) -> None:
    c.fill(symmetric((48, 5), (59, 16), (59, 48), (48, 59)))
    with c.erasing():
        for x in (14, 50):
            for y in (17, 47):
                c.disc(x, y, 3)
        with c.moved(scale=0.46):
            c.fill(motifs.SHIELD)


def crewed(c: Canvas) -> None:
    for x in (17, 47):
        c.fill([*arc(x, 19, 11, 180, 360), (x + 13, 22), (x - 13, 22)])
        c.fill(arc(x, 25, 7.5, 0, 180))
        c.fill(arc(x, 45, 12, 180, 360))
    c.fill(symmetric((62, 48), (57, 60)))

"""Shapes that several icons share, each drawn at full size."""

from collections.abc import Callable

from icons.canvas import Canvas, arc, polar, symmetric

Drawing = Callable[[Canvas], None]

SHIELD = symmetric((32, 5), (43, 10), (55, 12), (55, 30), (52, 41), (44, 51), (32, 59))


def cartridge(c: Canvas) -> None:
    c.fill(symmetric((32, 3), (36, 9), (38, 19)))
    c.fill(symmetric((38, 22), (40, 27), (40, 53)))
    c.rect(23, 56, 41, 61)


def crosshair(c: Canvas) -> None:
    c.stroke(arc(32, 32, 21), 6)
    for angle in range(0, 360, 90):
        c.stroke([polar(32, 32, 13, angle), polar(32, 32, 28, angle)], 6)
    c.disc(32, 32, 4)


def grenade(c: Canvas) -> None:
    c.stroke([(28, 37), (28, 44)], 35)
    c.rect(21, 7, 35, 17)
    c.stroke([(34, 9), (43, 13), (52, 27), (53, 40)], 5)
    c.stroke(arc(14, 11, 6), 3.5)
    with c.erasing():
        for y in (33, 45):
            c.rect(8, y, 47, y + 3)
        for x in (20, 33):
            c.rect(x, 21, x + 3, 63)


def rocket(c: Canvas) -> None:
    with c.moved(turn=45):
        c.fill(symmetric((32, -6), (39, 4), (43, 15)))
        c.fill(symmetric((43, 18), (43, 27), (36, 37), (36, 45), (46, 55), (46, 65), (36, 60), (35, 64)))


def plus(c: Canvas) -> None:
    c.rect(22, 6, 42, 58)
    c.rect(6, 22, 58, 42)


def heart(c: Canvas) -> None:
    c.fill([*arc(19, 23, 15, 135, 330), *arc(45, 23, 15, 210, 405), (32, 58)])


def star(c: Canvas, points: int = 5, inner: float = 13) -> None:
    c.fill([polar(32, 33, inner if i % 2 else 30, i * 180 / points - 90) for i in range(2 * points)])


def exclamation(c: Canvas) -> None:
    c.fill(symmetric((41, 4), (37, 41)))
    c.disc(32, 53, 7.5)


def casualty(c: Canvas) -> None:
    c.disc(10, 47, 8)
    c.stroke([(26, 51), (36, 52)], 13)
    c.stroke([(37, 53), (48, 43), (58, 54)], 8)


def binoculars(c: Canvas) -> None:
    c.rect(24, 22, 40, 34)
    for side in (-1, 1):
        c.fill([(32 + side * x, y) for x, y in ((5, 9), (18, 9), (29, 39), (4, 39))])
        c.disc(32 + side * 16, 43, 14)
        with c.erasing():
            c.disc(32 + side * 16, 43, 8)


def bomb(c: Canvas) -> None:
    """A mortar's, nose down."""
    c.fill(symmetric((32, 8), (44, 1), (44, 13), (36, 19), (37, 24), (45, 35), (46, 45), (41, 56), (32, 63)))


def fire(c: Canvas) -> None:
    tongues = [(13, 30), (17, 20), (22, 28), (25, 14), (35, 1), (37, 14), (44, 25), (49, 18), (53, 32)]
    c.fill([*arc(32, 40, 22, 0, 180), *tongues])
    with c.erasing():
        c.fill([(33, 33), *arc(32, 49, 8.5, -30, 210)])


def lamp(c: Canvas) -> None:
    """A hand lantern."""
    c.stroke(arc(32, 11, 7, 160, 380), 4)
    c.fill(symmetric((39, 11), (50, 21)))
    c.stroke(symmetric((45, 22), (48, 36), (43, 52)), 5)
    c.fill([(32, 26), *arc(32, 41, 6.5, -30, 210)])
    c.fill(symmetric((45, 51), (49, 61)))


def cartridges(c: Canvas) -> None:
    for x in (-20, 0, 20):
        with c.moved(x, 0, scale=0.92):
            cartridge(c)

"""One icon for each action, keyed by the action's id."""

from icons import motifs
from icons.canvas import Canvas, arc, polar, symmetric


def move(c: Canvas) -> None:
    c.disc(42, 10, 7.5)
    c.stroke([(35, 23), (28, 36)], 12)
    c.stroke([(13, 27), (21, 19), (35, 21), (44, 31), (54, 28)], 6)
    c.stroke([(28, 37), (41, 45), (37, 58)], 8)
    c.stroke([(27, 37), (21, 49), (8, 50)], 8)


def reload(c: Canvas) -> None:
    for start in (-70, 110):
        c.stroke(arc(32, 32, 24, start, start + 120), 6)
        c.arrowhead(polar(32, 32, 23, start + 118), start + 215, 9)
    with c.moved(scale=0.58):
        motifs.cartridge(c)


def interact(c: Canvas) -> None:
    for x, top in ((22, 12), (32, 7), (42, 10), (52, 19)):
        c.stroke([(x, top), (x - (x - 32) * 0.12, 40)], 7.5)
    c.stroke([(7, 33), (22, 51)], 8.5)
    c.fill([(19, 33), (54, 33), *arc(36, 43, 17.5, 0, 180)])


def suppress(c: Canvas) -> None:
    for turn in (-27, 0, 27):
        with c.moved(-26, 0), c.moved(turn=turn), c.moved(26, 0):
            c.fill([(38, 26), (51, 26), (57, 28), (62, 32), (57, 36), (51, 38), (38, 38)])
            c.fill([(10, 32), (34, 28), (34, 36)])


def precision_shot(c: Canvas) -> None:
    c.stroke(arc(32, 32, 27), 6)
    c.disc(32, 26, 8.5)
    c.fill([*arc(32, 52, 15.5, 180, 360), (42, 57), (22, 57)])
    for angle in (0, 180, 270):
        c.stroke([polar(32, 32, 20 if angle == 270 else 15, angle), polar(32, 32, 27, angle)], 5)


def melee(c: Canvas) -> None:
    with c.moved(turn=45):
        c.fill([(26, -7), (34, 1), (39, 12), (39, 37), (26, 37)])
        c.stroke([(20, 42), (44, 42)], 6)
        c.stroke([(32, 50), (32, 63)], 11)


def heal(c: Canvas) -> None:
    c.stroke([(22, 18), (23, 9), (41, 9), (42, 18)], 5)
    c.stroke([(8, 22), (56, 22), (56, 53), (8, 53)], 9, closed=True)
    c.rect(8, 22, 56, 53)
    with c.erasing(), c.moved(0, 5.5, scale=0.52):
        motifs.plus(c)


def revive(c: Canvas) -> None:
    motifs.casualty(c)
    c.fill(symmetric((32, 3), (49, 22), (38, 22), (38, 38)))


def rally(c: Canvas) -> None:
    c.fill([(4, 25), (14, 25), (41, 9), (41, 53), (14, 38), (4, 38)])
    c.stroke([(17, 40), (21, 54)], 8)
    for angle in (-32, 0, 32):
        c.stroke([polar(28, 31, 23, angle), polar(28, 31, 32, angle)], 5.5)


def overwatch(c: Canvas) -> None:
    c.fill([*arc(32, 47, 35, 205, 335), *arc(32, 17, 35, 25, 155)])
    with c.erasing():
        c.disc(32, 32, 14.5)
    c.disc(32, 32, 8)


def smoke(c: Canvas) -> None:
    for x, y, radius in ((14, 28, 10), (29, 19, 14), (47, 25, 13)):
        c.disc(x, y, radius)
    c.rect(14, 26, 47, 38)
    for left, right, y in ((7, 36, 46), (46, 56, 46), (19, 47, 56)):
        c.stroke([(left, y), (right, y)], 6)


def flare(c: Canvas) -> None:
    with c.moved(8, -9, scale=0.76):
        motifs.star(c, 8, 14)
    c.stroke([(22, 42), (9, 56)], 9)


def pick_up(c: Canvas) -> None:
    c.fill(symmetric((32, 3), (49, 22), (38, 22), (38, 42)))
    c.stroke([(8, 38), (8, 56), (56, 56), (56, 38)], 7)


def swap(c: Canvas) -> None:
    for turn in (0, 180):
        with c.moved(turn=turn):
            c.stroke([(9, 19), (44, 19)], 8)
            c.arrowhead((43, 19), 0, 13)


def hand_over(c: Canvas) -> None:
    c.rect(2, 40, 10, 60)
    c.stroke([(16, 52), (38, 56), (58, 44)], 8)
    c.stroke([(16, 47), (25, 42), (38, 44)], 8)
    c.rect(10, 9, 32, 31)
    c.stroke([(39, 20), (48, 20)], 6)
    c.arrowhead((48, 20), 0, 10)


ICONS: dict[str, motifs.Drawing] = {
    "move": move,
    "shoot": motifs.crosshair,
    "reload": reload,
    "interact": interact,
    "suppress": suppress,
    "precision-shot": precision_shot,
    "grenade": motifs.grenade,
    "rocket": motifs.rocket,
    "melee": melee,
    "heal": heal,
    "revive": revive,
    "rally": rally,
    "overwatch": overwatch,
    "smoke": smoke,
    "pick-up": pick_up,
    "swap": swap,
    "hand-over": hand_over,
    "flare": flare,
}

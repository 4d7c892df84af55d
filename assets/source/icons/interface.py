"""The icons of the interface itself."""

from icons import actions, motifs, vehicles
from icons.canvas import Canvas, arc, polar, symmetric

DIAMOND = symmetric((32, 6), (58, 32), (32, 58))


def cover_half(c: Canvas) -> None:
    c.stroke(motifs.SHIELD, 6, closed=True)
    c.fill([point for point in motifs.SHIELD if point[1] >= 30])


def cover_full(c: Canvas) -> None:
    cover_half(c)
    c.fill(motifs.SHIELD)


def cover_none(c: Canvas) -> None:
    c.stroke(motifs.SHIELD, 6, closed=True)
    with c.erasing():
        c.stroke([(44, 2), (20, 62)], 16)
    c.stroke([(40, 10), (28, 27), (37, 35), (25, 52)], 4.5)


def flanked(c: Canvas) -> None:
    with c.moved(9, 0, scale=0.86):
        cover_full(c)
    with c.erasing():
        c.stroke([(0, 31), (28, 31)], 17)
        c.arrowhead((25, 31), 0, 21)
    c.rect(1, 26, 30, 36)
    c.arrowhead((28, 31), 0, 13)


def target(c: Canvas) -> None:
    for turn in range(0, 360, 90):
        with c.moved(turn=turn):
            c.stroke([(7, 22), (7, 7), (22, 7)], 7)
    c.disc(32, 32, 11)


def question(c: Canvas) -> None:
    c.stroke([*arc(32, 21, 13, 185, 410), (32, 36), (32, 39)], 10)
    c.disc(32, 55, 6.5)


def flag(c: Canvas) -> None:
    c.stroke([(12, 6), (12, 58)], 7)
    c.fill([(14, 7), (59, 7), (47, 22), (59, 37), (14, 37)])


def box(c: Canvas) -> None:
    c.stroke([(10, 10), (54, 10), (54, 54), (10, 54)], 7, closed=True)


def ap_spent(c: Canvas) -> None:
    c.stroke(DIAMOND, 6, closed=True)


def ap(c: Canvas) -> None:
    ap_spent(c)
    c.fill(DIAMOND)


def downed(c: Canvas) -> None:
    motifs.casualty(c)
    c.fill([(30, 2), *arc(30, 26, 12, -30, 210)])


def warning(c: Canvas) -> None:
    outline = symmetric((32, 8), (59, 55))
    c.fill(outline)
    c.stroke(outline, 7, closed=True)
    with c.erasing(), c.moved(0, 5, scale=0.57):
        motifs.exclamation(c)


def hourglass(c: Canvas) -> None:
    c.stroke(symmetric((47, 7), (46, 18), (35, 32), (46, 46), (47, 57)), 5)
    c.fill(symmetric((43, 21), (32, 34)))
    c.fill(symmetric((32, 42), (46, 56)))
    for y in (7, 57):
        c.stroke([(12, y), (52, y)], 7)


def undo(c: Canvas) -> None:
    c.stroke([(22, 21), *arc(38, 37, 16, -90, 90), (19, 53)], 9)
    c.arrowhead((23, 21), 180, 15)


def menu(c: Canvas) -> None:
    for y in (14, 32, 50):
        c.stroke([(10, y), (54, y)], 9)


def pin(c: Canvas) -> None:
    c.fill([*arc(32, 24, 21, 145, 395), (32, 62)])
    with c.erasing():
        c.disc(32, 24, 9)


def pause(c: Canvas) -> None:
    for x in (12, 37):
        c.rect(x, 8, x + 15, 56)


def step(c: Canvas) -> None:
    c.fill([(8, 8), (43, 32), (8, 56)])
    c.rect(45, 8, 56, 56)


def unknown(c: Canvas) -> None:
    c.fill([polar(32, 32, 31, angle) for angle in range(30, 390, 60)])
    with c.erasing(), c.moved(scale=0.66):
        question(c)


def floor_up(c: Canvas) -> None:
    c.fill(symmetric((32, 3), (55, 28), (40, 28), (40, 43)))
    c.stroke([(8, 55), (56, 55)], 9)


def floor_down(c: Canvas) -> None:
    c.fill(symmetric((40, 4), (40, 20), (55, 20), (32, 45)))
    c.stroke([(8, 55), (56, 55)], 9)


def log(c: Canvas) -> None:
    for y, end in ((13, 56), (32, 46), (51, 53)):
        c.disc(9, y, 5.5)
        c.stroke([(24, y), (end, y)], 8)


def bulb(c: Canvas) -> None:
    c.fill([*arc(32, 22, 20, 135, 405), (41, 46), (23, 46)])
    c.stroke([(26, 52), (38, 52)], 6)
    c.stroke([(29, 59), (35, 59)], 5)
    with c.erasing():
        c.stroke(arc(32, 22, 12, 190, 265), 4)


def hands_up(c: Canvas) -> None:
    c.disc(32, 20, 9)
    c.stroke([(11, 6), (11, 27), (24, 37), (40, 37), (53, 27), (53, 6)], 8)
    c.rect(21, 35, 43, 61)


def zone(c: Canvas) -> None:
    for turn in range(0, 360, 90):
        with c.moved(turn=turn):
            c.stroke([(7, 16), (7, 7), (16, 7)], 6)
            c.stroke([(28, 7), (36, 7)], 6)
    for start, end in (((19, 31), (31, 19)), ((20, 44), (44, 20)), ((33, 45), (45, 33))):
        c.stroke([start, end], 5)


def step_back(c: Canvas) -> None:
    with c.moved(turn=180):
        step(c)


def skip(c: Canvas) -> None:
    for x in (3, 27):
        c.fill([(x, 11), (x + 26, 32), (x, 53)])
    c.rect(52, 11, 61, 53)


def danger(c: Canvas) -> None:
    """A tile in hazard stripes."""
    c.rect(4, 4, 60, 60)
    with c.erasing(), c.moved(turn=45):
        for x in (8, 32, 56):
            c.rect(x - 6, -10, x + 6, 74)
    c.stroke([(6, 6), (58, 6), (58, 58), (6, 58)], 5, closed=True)


def book(c: Canvas) -> None:
    page = ((3, 15), (10, 10), (19, 8), (29, 9), (29, 50), (19, 49), (10, 51), (3, 56))
    for side in (-1, 1):
        c.fill([(32 + side * x, y) for x, y in page])
        with c.erasing():
            for y in (22, 35):
                c.stroke([(32 + side * 10, y + 2), (32 + side * 22, y)], 4.5)


def eye(c: Canvas) -> None:
    """Outlined and with lashes, to differ from the solid eye of overwatch."""
    c.stroke([*arc(32, 54, 31, 209, 331), *arc(32, 24, 31, 29, 151)], 6, closed=True)
    c.disc(32, 39, 9)
    for angle in (240, 270, 300):
        c.stroke([polar(32, 54, 33, angle), polar(32, 54, 45, angle)], 6)


def _bust(c: Canvas, x: float, y: float) -> None:
    """A head at the point, and the shoulders under it."""
    c.disc(x, y, 6.5)
    c.fill([*arc(x, y + 17, 9, 180, 360), (x + 9, y + 22), (x - 9, y + 22)])


def together(c: Canvas) -> None:
    for x in (11, 32, 53):
        _bust(c, x, 9)
    c.rect(3, 44, 46, 54)
    c.arrowhead((44, 49), 0, 14)


def all_watch(c: Canvas) -> None:
    with c.moved(0, -16, scale=0.78):
        actions.overwatch(c)
    for x in (11, 32, 53):
        _bust(c, x, 41)


def speech(c: Canvas) -> None:
    outline = [(13, 15), (51, 15), (51, 37), (13, 37)]
    c.fill(outline)
    c.stroke(outline, 20, closed=True)
    c.fill([(15, 44), (33, 44), (13, 61)])
    with c.erasing():
        for x in (18, 32, 46):
            c.disc(x, 26, 4.5)


def swap_seats(c: Canvas) -> None:
    for x in (-17, 17):
        with c.moved(x, 0, scale=1.4):
            _bust(c, 32, 32)
    c.rect(16, 8, 48, 16)
    c.arrowhead((17, 12), 180, 10.5)
    c.arrowhead((47, 12), 0, 10.5)


def lit(c: Canvas) -> None:
    c.disc(32, 32, 13)
    for angle in range(0, 360, 45):
        c.stroke([polar(32, 32, 21, angle), polar(32, 32, 27.5, angle)], 6)


def dark(c: Canvas) -> None:
    c.disc(33, 32, 28)
    with c.erasing():
        c.disc(47, 22, 23)


def heard(c: Canvas) -> None:
    c.disc(11, 32, 7.5)
    for radius in (19, 33, 47):
        c.stroke(arc(10, 32, radius, -35, 35), 7)


def noticed(c: Canvas) -> None:
    with c.moved(-9, 0, scale=0.7):
        c.stroke([*arc(32, 43, 30, 202, 338), *arc(32, 21, 30, 22, 158)], 8, closed=True)
        c.disc(32, 32, 10)
    with c.moved(23, 0, scale=0.86):
        motifs.exclamation(c)


ICONS: dict[str, motifs.Drawing] = {
    "item-panzerfaust": vehicles.panzerfaust,
    "item-cannon": vehicles.shell,
    "item-vehicle-gun": vehicles.vehicle_gun,
    "captured": hands_up,
    "zone": zone,
    "cover-half": cover_half,
    "cover-full": cover_full,
    "cover-none": cover_none,
    "flanked": flanked,
    "target": target,
    "last-seen": question,
    "alert": motifs.exclamation,
    "ammo": motifs.cartridge,
    "grenades": motifs.grenade,
    "rockets": motifs.rocket,
    "spares": motifs.cartridges,
    "objective": flag,
    "check": lambda c: c.stroke([(9, 35), (24, 50), (55, 15)], 11),
    "box": box,
    "ap": ap,
    "ap-spent": ap_spent,
    "health": motifs.heart,
    "downed": downed,
    "warning": warning,
    "end-turn": hourglass,
    "undo": undo,
    "menu": menu,
    "waypoint": pin,
    "play": lambda c: c.fill([(14, 6), (57, 32), (14, 58)]),
    "pause": pause,
    "step": step,
    "unknown": unknown,
    "floor-up": floor_up,
    "floor-down": floor_down,
    "log": log,
    "hint": bulb,
    "star": motifs.star,
    "step-back": step_back,
    "skip": skip,
    "danger": danger,
    "book": book,
    "eye": eye,
    "together": together,
    "all-watch": all_watch,
    "speech": speech,
    "swap-seats": swap_seats,
    "lamp": motifs.lamp,
    "lit": lit,
    "dark": dark,
    "heard": heard,
    "noticed": noticed,
    "arrow": lambda c: c.fill(symmetric((32, 6), (60, 56))),
    "disc": lambda c: c.disc(32, 32, 30),
}

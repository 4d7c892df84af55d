"""The icons of plugins that have several: their actions, statuses and zones, by crate and then by id."""

from icons import motifs, promotions, vehicles
from icons.canvas import Canvas, arc, polar, symmetric


def _down_arrow(c: Canvas, top: float, tip: float, x: float = 32) -> None:
    c.rect(x - 5, top, x + 5, tip - 14)
    c.arrowhead((x, tip - 17), 90, 13)


def _up_arrow(c: Canvas, tip: float, bottom: float, x: float = 32) -> None:
    c.rect(x - 5, tip + 14, x + 5, bottom)
    c.arrowhead((x, tip + 17), -90, 13)


def _mine_side(c: Canvas) -> None:
    c.rect(24, 35, 40, 42)
    c.fill(symmetric((49, 41), (59, 48), (59, 52)))
    c.rect(5, 55, 59, 61)


def lay_mine(c: Canvas) -> None:
    _mine_side(c)
    _down_arrow(c, 2, 32)


def lift_mine(c: Canvas) -> None:
    with c.moved(0, -32):
        _mine_side(c)
    _up_arrow(c, 32, 62)


def mine(c: Canvas) -> None:
    c.fill(symmetric((37, 22), (37, 30), (50, 30), (57, 38), (57, 46)))
    for angle in (-128, -90, -52):
        c.stroke([(32, 25), polar(32, 25, 18, angle)], 5)
    for left, right in ((4, 14), (23, 41), (50, 60)):
        c.stroke([(left, 54), (right, 54)], 6)


def mortar(c: Canvas) -> None:
    with c.moved(-14, 2, scale=0.9):
        c.rect(18, 22, 44, 62)
        c.stroke([(24, 22), (24, 3)], 5)
        with c.erasing():
            c.disc(31, 35, 6.5)
            c.rect(24, 48, 38, 53)
    with c.moved(16, -3, scale=0.82):
        motifs.bomb(c)


def shellfall(c: Canvas) -> None:
    c.stroke([(x, 50 + (y - 50) * 0.36) for x, y in arc(32, 50, 27, -52, 232)], 5.5)
    with c.moved(0, -6, scale=0.82):
        motifs.bomb(c)


def flame(c: Canvas) -> None:
    with c.moved(turn=-35):
        c.rect(-1, 27, 15, 37)
        c.fill(
            [
                *[(19, 29), (30, 22), (40, 15), (55, 13), (48, 22), (59, 24), (69, 32)],
                *[(55, 37), (59, 48), (45, 47), (31, 42), (19, 35)],
            ]
        )
        with c.erasing():
            c.fill([(26, 32), (38, 27), (50, 31), (39, 37)])
    c.stroke([(13, 47), (19, 58)], 6)


def carry(c: Canvas) -> None:
    c.stroke([(7, 36), (11, 19), (22, 11), (40, 11)], 10)
    c.disc(54, 17, 7.5)
    c.stroke([(45, 15), (48, 37)], 5)
    c.disc(31, 26, 6.5)
    c.stroke([(30, 39), (30, 44)], 11)
    c.stroke([(19, 24), (21, 36), (39, 36)], 5)
    c.stroke([(19, 59), (30, 44), (40, 51), (41, 59)], 7)


def put_down(c: Canvas) -> None:
    with c.moved(0, -5):
        motifs.casualty(c)
    c.stroke([(4, 59), (60, 59)], 5)
    c.stroke([(8, 6), *arc(22, 16, 10, -90, 0)], 8)
    c.arrowhead((32, 18), 90, 13)


def laden(c: Canvas) -> None:
    c.stroke(arc(32, 14, 8.5), 6)
    outline = symmetric((47, 26), (56, 56))
    c.fill(outline)
    c.stroke(outline, 6, closed=True)


def _sandbag(c: Canvas, x: float, y: float) -> None:
    c.stroke([(x - 7, y), (x + 7, y)], 16)


def sandbags(c: Canvas) -> None:
    for x, y in ((16, 51), (48, 51), (32, 33), (16, 15), (48, 15)):
        _sandbag(c, x, y)
    for x in (7, 57):
        c.disc(x, 33, 7)


def dismantle(c: Canvas) -> None:
    for x in (16, 48):
        _sandbag(c, x, 53)
    with c.moved(11, -8, turn=-25):
        _sandbag(c, 34, 32)
    _up_arrow(c, 4, 40, 14)


def burst(c: Canvas) -> None:
    for x, y in ((0, 13), (14, 32), (0, 51)):
        c.fill([(x + 22, y - 7), (x + 36, y - 7), (x + 43, y - 4), (x + 48, y)])
        c.fill([(x + 22, y + 7), (x + 36, y + 7), (x + 43, y + 4), (x + 48, y), (x + 22, y - 7)])
        c.stroke([(5, y), (x + 16, y)], 5)


def observe(c: Canvas) -> None:
    with c.moved(0, 8, scale=0.8):
        motifs.binoculars(c)
    for angle in (-125, -90, -55):
        c.stroke([polar(32, 40, 28, angle), polar(32, 40, 36, angle)], 5)


def observing(c: Canvas) -> None:
    for x in (19, 45):
        c.disc(x, 32, 18.5)
    with c.erasing():
        for x in (19, 45):
            c.disc(x, 32, 13)
    for x in (19, 45):
        c.disc(x, 32, 6)


def veteran(c: Canvas) -> None:
    c.fill([(13, 2), (27, 2), (32, 11), (37, 2), (51, 2), (39, 23), (25, 23)])
    c.disc(32, 43, 19)
    with c.erasing(), c.moved(0, 11, scale=0.48):
        motifs.star(c)


def nerve(c: Canvas) -> None:
    c.fill([*arc(31, 25, 23, 140, 355), (60, 38), (53, 40), (52, 51), (41, 52), (41, 62), (17, 62), (18, 47)])
    with c.erasing():
        c.fill([(36, 8), (19, 29), (29, 29), (25, 45), (43, 22), (32, 22)])


def shaken(c: Canvas) -> None:
    c.disc(32, 21, 10)
    c.fill([*arc(32, 50, 15, 180, 360), (47, 57), (17, 57)])
    for x in (7, 57):
        c.stroke([(x + (3 if i % 2 else -3), 10 + i * 10) for i in range(5)], 4.5)


def pinned(c: Canvas) -> None:
    with c.moved(turn=35):
        c.stroke([(21, 4), (43, 4)], 8)
        c.fill(symmetric((40, 5), (41, 25), (50, 33), (51, 40)))
        c.fill(symmetric((35.5, 40), (35, 56), (32, 68)))


def rattled(c: Canvas) -> None:
    c.stroke([polar(32, 33, 2 + step * 0.36, step * 10 + 90) for step in range(73)], 6)


def leader(c: Canvas) -> None:
    with c.moved(0, -15, scale=0.55):
        motifs.star(c)
    for x, y in ((11, 40), (32, 44), (53, 40)):
        c.disc(x, y, 6)
        c.fill(arc(x, y + 17, 9.5, 180, 360))


def stabilise(c: Canvas) -> None:
    with c.moved(turn=-45):
        c.stroke([(9, 32), (55, 32)], 25)
        with c.erasing():
            for x in (18, 43):
                c.rect(x, 18, x + 3, 46)
            with c.moved(scale=0.3):
                motifs.plus(c)


def _drop(c: Canvas) -> None:
    c.fill([(32, 2), *arc(32, 41, 20, -31, 211)])


def bleeding(c: Canvas) -> None:
    with c.moved(-9, -3, scale=0.88):
        _drop(c)
    with c.moved(21, 16, scale=0.44):
        _drop(c)


def stable(c: Canvas) -> None:
    with c.moved(scale=1.06):
        motifs.heart(c)
    with c.erasing():
        c.stroke([(0, 31), (19, 31), (25, 21), (34, 42), (41, 28), (44, 31), (64, 31)], 4.5)


def take_cover(c: Canvas) -> None:
    c.rect(47, 20, 61, 60)
    c.disc(35, 32, 7.5)
    c.stroke([(22, 35), (13, 46)], 13)
    c.stroke([(13, 47), (33, 47), (27, 57), (9, 57)], 7)
    _down_arrow(c, 2, 24, 18)


def dug_in(c: Canvas) -> None:
    c.fill([*arc(32, 25, 17, 180, 360), (54, 30), (10, 30)])
    c.fill(symmetric((32, 44), (46, 44), (52, 35), (58, 35), (62, 44), (62, 58), (32, 58)))
    for x in (25, 39):
        c.disc(x, 37, 4)


def demolish(c: Canvas) -> None:
    c.rect(10, 35, 42, 61)
    c.stroke([(26, 35), (26, 9)], 6)
    c.stroke([(11, 8), (41, 8)], 8)
    c.stroke([(42, 55), (51, 53), (53, 42)], 4)
    with c.moved(19, -4, scale=0.42):
        motifs.star(c, 7, 14)
    with c.erasing():
        c.rect(10, 41, 42, 44)


def withdraw(c: Canvas) -> None:
    c.stroke([(32, 17), (32, 6), (58, 6), (58, 58), (32, 58), (32, 47)], 6)
    c.rect(16, 26, 47, 38)
    c.arrowhead((21, 32), 180, 15)


def mark(c: Canvas) -> None:
    for start in (-45, 55, 155):
        c.stroke(arc(32, 36, 24, start, start + 70), 6)
    c.arrowhead((32, 2), 90, 15)
    c.disc(32, 37, 9)


def marked(c: Canvas) -> None:
    c.stroke(symmetric((32, 3), (61, 32), (32, 61)), 5, closed=True)
    with c.moved(scale=0.52):
        motifs.exclamation(c)


def snipe(c: Canvas) -> None:
    with c.moved(0, 2, turn=-38):
        c.fill([(-4, 31), (12, 32), (16, 29), (50, 29), (50, 36), (22, 39), (13, 39), (-3, 46)])
        c.stroke([(48, 31), (68, 31)], 4.5)
        c.fill([(13, 17), (33, 17), (43, 14), (43, 26), (33, 24), (13, 24)])
        c.rect(24, 23, 30, 30)
        c.stroke([(21, 38), (22, 44), (29, 44), (30, 37)], 3)


def call_reserves(c: Canvas) -> None:
    for x, y in ((13, 26), (37, 33)):
        with c.erasing():
            c.disc(x, y + 26, 18)
        c.disc(x, y, 8.5)
        c.fill([*arc(x, y + 24, 13, 180, 360), (x + 13, y + 28), (x - 13, y + 28)])
    with c.moved(18, -18, scale=0.48):
        motifs.plus(c)


def watched_arc(c: Canvas) -> None:
    c.stroke([(7, 57), *arc(7, 57, 51, -84, -6)], 5, closed=True)
    c.fill([(7, 57), *arc(7, 57, 17, -84, -6)])
    c.stroke([(7, 57), (29, 35)], 5)
    c.arrowhead((28, 36), -45, 9)


def minelayer(c: Canvas) -> None:
    for x, y in ((0, -32), (-16, -3), (16, -3)):
        with c.moved(x, y + 10, scale=0.54):
            c.rect(22, 24, 42, 36)
            c.fill(symmetric((49, 34), (59, 44), (59, 53)))
            c.rect(5, 58, 59, 67)


def digger(c: Canvas) -> None:
    with c.moved(turn=35):
        c.stroke([(23, 0), (41, 0), (32, 13)], 5, closed=True)
        c.rect(29, 12, 35, 37)
        c.fill(symmetric((46, 35), (46, 52), (41, 61), (32, 68)))


def quick_trigger(c: Canvas) -> None:
    with c.moved(-16, 0):
        motifs.cartridge(c)
    c.fill([(54, 3), (31, 36), (43, 36), (38, 61), (62, 26), (49, 26)])


def handy(c: Canvas) -> None:
    """A feather."""
    with c.moved(turn=40):
        c.fill(symmetric((32, -6), (41, 4), (46, 20), (44, 38), (32, 54)))
        with c.erasing():
            c.stroke([(32, 16), (32, 46)], 3)
            c.stroke([(48, 19), (39, 28)], 3)
            c.stroke([(16, 26), (25, 34)], 3)
        c.stroke([(32, 50), (32, 68)], 4.5)


def scope(c: Canvas) -> None:
    c.fill(
        [
            (2, 20),
            (12, 20),
            (18, 24),
            (39, 24),
            (49, 17),
            (62, 17),
            (62, 41),
            (49, 41),
            (39, 34),
            (18, 34),
            (12, 38),
            (2, 38),
        ]
    )
    c.rect(24, 16, 33, 25)
    for x in (19, 33):
        c.rect(x, 33, x + 5, 46)
    c.rect(11, 45, 46, 51)
    with c.erasing():
        c.rect(53, 16, 56, 42)


def flare(c: Canvas) -> None:
    """Under its parachute."""
    c.fill([(x, 22 + (y - 22) * 0.8) for x, y in arc(32, 22, 25, 180, 360)])
    with c.erasing():
        for x in (20.5, 43.5):
            c.disc(x, 30, 12)
    for x in (9, 32, 55):
        c.stroke([(x, 21), (32, 43)], 3)
    c.fill([polar(32, 49, 7 if i % 2 else 14.5, i * 22.5) for i in range(16)])


def put_out(c: Canvas) -> None:
    motifs.lamp(c)
    with c.erasing():
        c.stroke([(7, 57), (57, 9)], 13)
    c.stroke([(7, 57), (57, 9)], 6.5)


def shown(c: Canvas) -> None:
    """A muzzle and its flash."""
    with c.moved(turn=-40):
        c.rect(-4, 28, 22, 36)
        c.fill([(12, 29), (15, 21), (19, 21), (19, 29)])
        c.rect(-2, 38, 11, 43)
        half = [(25, 0), (30, 6), (29, 21), (38, 10), (54, 19), (49, 6), (72, 0)]
        c.fill([(x, 32 + side * y) for side in (-1, 1) for x, y in half[::side]])


def surprised(c: Canvas) -> None:
    """A start: an exclamation mark in a burst."""
    c.fill([polar(32, 32, 22 if i % 2 else 31.5, i * 18 - 90) for i in range(20)])
    with c.erasing(), c.moved(scale=0.6):
        motifs.exclamation(c)


ICONS: dict[str, dict[str, motifs.Drawing]] = {
    "mine": {"lay-mine": lay_mine, "lift-mine": lift_mine, "mine": mine, "minelayer": minelayer},
    "mortar": {"mortar": mortar, "shellfall": shellfall},
    "flamethrower": {"flame": flame, "fire": motifs.fire},
    "carry": {"carry": carry, "put-down": put_down, "laden": laden},
    "sandbags": {"sandbags": sandbags, "dismantle": dismantle, "digger": digger},
    "burst": {"burst": burst, "quick-trigger": quick_trigger},
    "binoculars": {"observe": observe, "observing": observing},
    "veteran": {"veteran": veteran},
    "nerve": {"nerve": nerve, "shaken": shaken, "pinned": pinned, "leader": leader},
    "wounds": {"stabilise": stabilise, "bleeding": bleeding, "bandaged": stable},
    "take-cover": {"take-cover": take_cover, "dug-in": dug_in},
    "demolish": {"demolish": demolish},
    "withdraw": {"withdraw": withdraw},
    "sniper": {"mark": mark, "marked": marked, "snipe": snipe},
    "reserves": {"call-reserves": call_reserves, "reserves": call_reserves},
    "overwatch": {"watch-arc": watched_arc},
    "revive": {"revived": stable},
    "handling": {"handy": handy, "fired": rattled, "scope": scope},
    "night": {"flare": flare, "put-out": put_out, "shown": shown, "flare-light": flare},
    "promotions": promotions.ICONS,
    "ambush": {"surprised": surprised},
    "vehicles": {
        "drive": vehicles.drive,
        "cannon": vehicles.cannon,
        "board": vehicles.board,
        "dismount": vehicles.dismount,
        "cannon-mark": vehicles.cannon_mark,
        "armour": vehicles.armour,
        "riding": vehicles.crewed,
    },
}

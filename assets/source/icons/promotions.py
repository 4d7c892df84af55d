"""The icons of the perks that come with promotion. Most are a large motif with a small one in its corner."""

from icons import motifs
from icons.canvas import Canvas, arc, polar
from icons.motifs import Drawing


def _marked(motif: Drawing, mark: Drawing) -> Drawing:
    def draw(c: Canvas) -> None:
        with c.moved(-6, -6, scale=0.8):
            motif(c)
        with c.erasing():
            c.disc(47, 47, 19)
        with c.moved(15, 15, scale=0.52):
            mark(c)

    return draw


def _shield(c: Canvas) -> None:
    c.fill(motifs.SHIELD)


def _eye(c: Canvas) -> None:
    c.fill([*arc(32, 50, 36, 210, 330), *arc(32, 14, 36, 30, 150)])
    with c.erasing():
        c.disc(32, 32, 13)
    c.disc(32, 32, 7)


def _arrow(turn: float) -> Drawing:
    def draw(c: Canvas) -> None:
        with c.moved(turn=turn):
            c.rect(4, 25, 38, 39)
            c.arrowhead((34, 32), 0, 22)

    return draw


def _hook(c: Canvas) -> None:
    c.stroke([(10, 52), *arc(34, 36, 17, 90, -90), (24, 19)], 10)
    c.arrowhead((24, 19), 180, 15)


def _zigzag(c: Canvas) -> None:
    c.stroke([(5, 50), (22, 16), (40, 48), (58, 14)], 11)


def _chevrons(c: Canvas) -> None:
    for x in (6, 32):
        c.stroke([(x, 10), (x + 22, 32), (x, 54)], 11)


def _wall(c: Canvas) -> None:
    for left, top, right in ((4, 40, 30), (34, 40, 60), (17, 18, 47)):
        c.rect(left, top, right, top + 18)


def _drop(c: Canvas) -> None:
    c.fill([(32, 2), *arc(32, 41, 21, -30, 210)])


def _boot(c: Canvas) -> None:
    c.fill([(12, 5), (36, 5), (36, 31), (58, 42), (60, 58), (10, 58)])


def _rays(c: Canvas) -> None:
    c.disc(32, 32, 11)
    for angle in range(0, 360, 45):
        c.stroke([polar(32, 32, 19, angle), polar(32, 32, 28, angle)], 7)


def _pause(c: Canvas) -> None:
    c.rect(10, 6, 26, 58)
    c.rect(38, 6, 54, 58)


def _pair(c: Canvas) -> None:
    for x in (-12, 12):
        with c.moved(x, 0):
            motifs.cartridge(c)


def _moon(c: Canvas) -> None:
    c.disc(32, 32, 27)
    with c.erasing():
        c.disc(45, 24, 23)


ICONS: dict[str, Drawing] = {
    "keen-eye": _marked(motifs.crosshair, _wall),
    "close-quarters": _marked(motifs.crosshair, _arrow(180)),
    "long-shot": _marked(motifs.crosshair, _arrow(0)),
    "steady-hand": _marked(motifs.crosshair, _pause),
    "snap-shot": _marked(motifs.crosshair, _chevrons),
    "finisher": _marked(motifs.crosshair, _drop),
    "pointed-out": _marked(motifs.crosshair, _rays),
    "flanker": _marked(motifs.cartridge, _hook),
    "first-blood": _marked(motifs.cartridge, _drop),
    "unnerving": _marked(motifs.cartridge, motifs.exclamation),
    "grazing-fire": _marked(motifs.cartridge, _zigzag),
    "follow-through": _marked(motifs.cartridge, _chevrons),
    "tracers": _marked(motifs.cartridge, _rays),
    "leg-shot": _marked(motifs.cartridge, _boot),
    "double-tap": _pair,
    "return-fire": _marked(_hook, motifs.cartridge),
    "watchful": _marked(_eye, _pause),
    "low-profile": _marked(_shield, _wall),
    "zigzag": _marked(_shield, _zigzag),
    "hard-target": _marked(_shield, _eye),
    "fire-and-duck": _marked(_shield, _arrow(90)),
    "iron-nerve": _marked(motifs.heart, _shield),
    "fleet": _marked(_boot, _chevrons),
    "lamed": _marked(_boot, _drop),
    "first-aid": _marked(motifs.heart, motifs.plus),
    "natural-leader": _marked(motifs.star, _arrow(-90)),
    "tired": _moon,
}

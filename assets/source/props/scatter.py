"""Ground dressing with no bearing on the rules."""

from modelling import palette as c
from modelling.mesh import Mesh, circle
from props.catalogue import SCATTER, SMALL, prop
from props.parts import fleck, rock, tuft


@prop(budget=SCATTER)
def grass_tuft(m: Mesh) -> None:
    tuft(m, 0, 0, 0.42, c.LIME, 5)
    tuft(m, 0.3, 0.16, 0.28, c.GRASS, 3)


@prop(budget=SCATTER)
def wheat(m: Mesh) -> None:
    for x, z in circle(5, 0.5):
        tuft(m, x + m.spread(0.12), z + m.spread(0.12), 0.62, c.STRAW + 1, 4)


@prop(budget=SCATTER)
def flowers(m: Mesh) -> None:
    for i, (x, z) in enumerate(circle(7, 0.34)):
        x, z, height = x + m.spread(0.18), z + m.spread(0.18), 0.24 + m.spread(0.07)
        m.tube((x, 0, z), (x, height, z), 0.045, c.LEAF + 1, sides=3, taper=0, ends=(None, None))
        with m.at((x, height - 0.04, z)):
            m.lathe([(0.085, 0), (0, 0.04)], 5, (c.RED + 1, c.WHITE, c.RED, c.YELLOW)[i % 4], (None, None))


@prop(budget=SCATTER)
def stones(m: Mesh) -> None:
    for x, z, size in ((0, 0, 0.28), (0.34, 0.14, 0.16), (-0.2, 0.32, 0.13), (-0.42, -0.25, 0.18)):
        rock(m, x, z, size)


@prop(budget=SCATTER)
def bush(m: Mesh) -> None:
    for x, z, size, colour in (
        (0, 0, 0.42, c.LEAF),
        (0.36, 0.16, 0.3, c.LIME - 1),
        (-0.3, 0.22, 0.27, c.LEAF),
    ):
        m.blob((x, size * 0.55, z), (size, size * 0.8, size), m.sunlit(colour), sides=6)
    for x, z in ((0.12, 0.14), (-0.16, -0.08)):
        fleck(m, (x, 0.47, z), 0.06, c.WHITE)


@prop(budget=SMALL)
def crater(m: Mesh) -> None:
    # The ground cannot be dug, so a raised lip round a dark floor stands in for depth.
    paints = [m.mottled(c.EARTH), m.mottled(c.EARTH - 1), m.mottled(c.SOOT + 1)]
    m.lathe([(0.92, 0), (0.7, 0.17), (0.56, 0.1), (0.34, 0.04)], 10, paints, (None, c.SOOT), rough=0.07)
    for x, z in circle(3, 0.82):
        rock(m, x, z, 0.15, c.EARTH)


@prop(budget=SCATTER)
def scorch(m: Mesh) -> None:
    for radius, y, colour in ((0.98, 0.015, c.SOOT + 2), (0.6, 0.03, c.SOOT)):
        reach = [radius * m.random.uniform(0.68, 1) * (0.8 if i % 2 else 1) for i in range(18)]
        m.face([(x * k, y, z * k) for (x, z), k in zip(circle(18), reach, strict=True)], colour)

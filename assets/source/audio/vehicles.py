"""The recipes of the vehicles' sounds, and of what is fired at them."""

import numpy as np
from numpy.random import Generator

from audio.effects import automatic, explosion, report, rustle
from audio.synth import Signal, burst, clink, clock, mix, noise, outdoors, struck, swell, thump, tone

# Longer than a step, so that each one fades into the next.
STEP = 0.75


def _motor(rng: Generator, firing: float) -> Signal:
    """Cylinders that fire so many times a second, a little unevenly. Small speakers need the overtones."""
    pitch = firing * rng.uniform(0.97, 1.03) * (1 + 0.08 * clock(STEP) + 0.015 * noise(rng, STEP, 3, 20))
    note = mix(*((0.0, (1 if n % 2 == 0 else 0.45) / n**0.7, tone(pitch * n / 2)) for n in range(2, 25)))
    puffs = (0.5 + 0.5 * tone(pitch)) ** 3 * noise(rng, STEP, 150, 1300)
    return np.tanh(0.8 * note + 0.5 * puffs)


def engine(rng: Generator) -> Signal:
    return swell(_motor(rng, 62) + 0.05 * noise(rng, STEP, 900, 3500), 0.8)


def tracks(rng: Generator) -> Signal:
    links = [
        (at + rng.uniform(0, 0.012), rng.uniform(0.25, 0.5), clink(rng, rng.uniform(420, 760), 0.014))
        for at in np.arange(0, STEP - 0.1, 1 / 15)
    ]
    squeal = swell(tone(rng.uniform(1700, 2200) + 60 * noise(rng, 0.3, 6, 30)))
    return swell(mix((0, 1, _motor(rng, 38)), *links, (rng.uniform(0.1, 0.4), 0.05, squeal)), 0.8)


def vehicle_gun(rng: Generator) -> Signal:
    # In step with the recoil of the `burst` clip.
    return automatic(rng, 70, 0.03, 7, 4 / 30)


def cannon(rng: Generator) -> Signal:
    blast = mix((0, 1.5, report(rng, 52, 0.11)), (0, 0.8, burst(rng, 35, 260, 0.25)), (0, 1, thump(44, 0.2)))
    # The breech opens, and the case falls out.
    breech = (0.7, 0.09, clink(rng, 420, 0.04)), (0.95, 0.06, clink(rng, 880, 0.09))
    return mix((0, 1, outdoors(rng, np.tanh(blast), 0.4, 0.45)), *breech)


def panzerfaust(rng: Generator) -> Signal:
    """A hollow cough of powder. The warhead has no motor to roar."""
    layers = mix(
        (0, 0.25, clink(rng, 1700, 0.01)),
        (0.03, 1.2, report(rng, 78, 0.045)),
        (0.03, 0.8, struck(tone(210 - 90 * clock(0.4)), 0.06)),
        (0.05, 0.3, burst(rng, 500, 3200, 0.14, 0.03)),
    )
    return outdoors(rng, layers, 0.2, 0.3)


def crush(rng: Generator) -> Signal:
    def snap() -> Signal:
        crack = burst(rng, 700, rng.uniform(2500, 6000), 0.008)
        return mix((0, 1, crack), (0, 1.2, thump(rng.uniform(170, 420), 0.018)))

    splinters = [(at, rng.uniform(0.3, 0.8) * (1 - at), snap()) for at in rng.uniform(0.02, 0.65, 16)]
    leaves = [(at, 0.2, rustle(rng)) for at in (0.05, 0.3)]
    return np.tanh(0.7 * mix((0, 1, snap()), (0.04, 1.4, thump(70, 0.07)), *splinters, *leaves))


def ricochet(rng: Generator) -> Signal:
    time = clock(0.55)
    pitch = rng.uniform(2600, 3600) * (0.4 + 0.6 * np.exp(-time / 0.2))
    # The bullet tumbles as it goes.
    whine = (tone(pitch) + 0.3 * tone(pitch * 1.5)) * (1 + 0.4 * tone(110 - 90 * time))
    layers = mix(
        (0, 1, clink(rng, rng.uniform(900, 1300), 0.035)), (0.015, 0.6, swell(struck(whine, 0.2), 0.3))
    )
    return outdoors(rng, layers, 0.1, 0.12)


def hatch(rng: Generator) -> Signal:
    pitch = rng.uniform(520, 640) * (1 + 0.9 * clock(0.22))
    hinge = swell(mix(*((0.0, 1 / n, tone(pitch * n)) for n in range(1, 5))))
    return mix(
        (0, 0.4, clink(rng, 1300, 0.015)),
        (0.05, 0.08, hinge),
        (0.3, 1, clink(rng, rng.uniform(230, 270), 0.08)),
        (0.3, 1.3, thump(90, 0.05)),
        (0.42, 0.3, clink(rng, 950, 0.02)),
    )


def wreck(rng: Generator) -> Signal:
    """The fuel goes up, the plates ring, and scrap comes down."""
    plates = [(0.02, 0.3, clink(rng, pitch, 0.25)) for pitch in (137, 211)]
    scrap = [(at, 0.16 / at, clink(rng, rng.uniform(260, 1100), 0.05)) for at in rng.uniform(0.6, 1.7, 9)]
    fire = swell(noise(rng, 1.8, 70, 700) * (1 + 0.3 * noise(rng, 1.8, 6, 30)))
    return mix((0, 1, explosion(rng)), (0.3, 0.7, thump(48, 0.15)), (0.2, 0.12, fire), *plates, *scrap)

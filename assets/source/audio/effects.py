"""The recipes of the sound effects."""

import numpy as np
from numpy.random import Generator

from audio.synth import (
    Signal,
    burst,
    clink,
    clock,
    mix,
    noise,
    outdoors,
    struck,
    swell,
    thump,
    tone,
)


def report(rng: Generator, pitch: float, decay: float) -> Signal:
    """One shot: the crack, the blast and the thump under them, driven into saturation."""
    pitch *= rng.uniform(0.92, 1.08)
    layers = mix(
        (0, 0.9, burst(rng, 1800, 9000, 0.007)),
        (0, 1.0, burst(rng, pitch * 2, pitch * 22, decay)),
        (0, 1.3, thump(pitch, decay * 1.3)),
    )
    return np.tanh(layers * 1.3)


def automatic(rng: Generator, pitch: float, decay: float, shots: int, interval: float) -> Signal:
    rounds = [(shot * interval, rng.uniform(0.8, 1), report(rng, pitch, decay)) for shot in range(shots)]
    return outdoors(rng, mix(*rounds), 0.18, 0.3)


def _bolt(rng: Generator) -> Signal:
    slide = swell(noise(rng, 0.09, 1500, 4500))
    return mix(
        (0, 0.6, clink(rng, 1500, 0.02)),
        (0.03, 0.15, slide),
        (0.15, 1, clink(rng, 950, 0.03)),
        (0.15, 0.6, thump(190, 0.02)),
    )


def rifle(rng: Generator) -> Signal:
    return outdoors(rng, report(rng, 95, 0.04), 0.24, 0.36)


def carbine(rng: Generator) -> Signal:
    return outdoors(rng, report(rng, 140, 0.026), 0.16, 0.28)


def scoped_rifle(rng: Generator) -> Signal:
    return mix((0, 1, outdoors(rng, report(rng, 72, 0.055), 0.36, 0.45)), (0.6, 0.07, _bolt(rng)))


def submachine_gun(rng: Generator) -> Signal:
    return automatic(rng, 150, 0.016, 4, 0.085)


def machine_gun(rng: Generator) -> Signal:
    # In step with the recoil of the `burst` clip.
    return automatic(rng, 85, 0.026, 7, 4 / 30)


def pistol(rng: Generator) -> Signal:
    shot = mix((0, 1, report(rng, 200, 0.015)), (0.04, 0.12, clink(rng, 2300, 0.012)))
    return outdoors(rng, shot, 0.11, 0.2)


def bolt_rifle(rng: Generator) -> Signal:
    shot = outdoors(rng, report(rng, 84, 0.045), 0.22, 0.34)
    return mix((0, 1, shot), (0.45, 0.16, _bolt(rng)), (0.72, 0.2, _bolt(rng)))


def machine_pistol(rng: Generator) -> Signal:
    return automatic(rng, 180, 0.014, 5, 0.115)


def mg42(rng: Generator) -> Signal:
    # At 23 rounds a second the shots run together. It lasts as long as the `burst` clip.
    return automatic(rng, 115, 0.013, 20, 1 / 23)


def flame(rng: Generator) -> Signal:
    roar = noise(rng, 1.3, 70, 800) * (1 + 0.3 * noise(rng, 1.3, 6, 30))
    crackle = [(at, rng.uniform(0.2, 0.5), burst(rng, 1200, 6000, 0.004)) for at in rng.uniform(0.3, 1.5, 24)]
    jet = mix(
        (0, 0.5, clink(rng, 1100, 0.015)),
        (0.02, 0.25, swell(noise(rng, 1.0, 2000, 6500), 0.6)),
        (0.1, 2.0, thump(55, 0.12)),
        (0.08, 1, swell(struck(roar, 1.2), 0.6)),
        *crackle,
    )
    return outdoors(rng, jet, 0.15, 0.15)


def incoming(rng: Generator) -> Signal:
    """A falling shell, which ends where its explosion should start."""
    share = clock(1.3) / 1.3
    pitch = 2100 - 1350 * share**1.6 + 12 * noise(rng, 1.3, 8, 40)
    air = 0.25 * share**2 * noise(rng, 1.3, 400, 2200)
    return swell((tone(pitch) + 0.25 * tone(pitch * 2.01) + air) * (0.15 + share**1.5), 0.25)


def dig(rng: Generator) -> Signal:
    def spadeful() -> Signal:
        soil = [(at, 0.15, burst(rng, 300, 2200, 0.012)) for at in rng.uniform(0.2, 0.34, 7)]
        return mix(
            (0, 0.2, clink(rng, rng.uniform(1100, 1400), 0.02)),
            (0, 1, thump(95, 0.03)),
            (0, 0.4, burst(rng, 700, 4200, 0.05, 0.015)),
            *soil,
        )

    return mix((0, 1, spadeful()), (0.42, 0.8, spadeful()))


def radio(rng: Generator) -> Signal:
    static = noise(rng, 0.9, 500, 3000) * np.clip(0.5 + 0.5 * noise(rng, 0.9, 4, 35), 0.1, 1.2)
    heterodyne = tone(1300 + 500 * np.sin(7 * clock(0.9)))
    pops = [(at, 0.7, burst(rng, 800, 3500, 0.003)) for at in rng.uniform(0.05, 0.9, 12)]
    return mix(
        (0, 0.8, click(rng)),
        (0.02, 0.4, swell(static + 0.2 * heterodyne, 0.3)),
        *pops,
        (0.92, 0.6, burst(rng, 900, 3500, 0.03)),
    )


def sniper_mark(rng: Generator) -> Signal:
    """Two high notes a semitone apart, over a heartbeat."""
    time = clock(0.9)
    strings = [
        (0.0, 0.22 / n, swell(struck(tone(pitch * n * (1 + 0.02 * time)), 0.5, 0.03), 0.4))
        for pitch in (1319, 1397)
        for n in (1, 2, 3)
    ]
    return outdoors(rng, mix(*strings, (0, 1, thump(62, 0.07)), (0.22, 0.7, thump(55, 0.08))), 0.15, 0.15)


def rocket(rng: Generator) -> Signal:
    roar = [(i * 0.09, 0.5 - i * 0.09, burst(rng, 1400 / 1.5**i, 5000 / 1.5**i, 0.2, 0.05)) for i in range(4)]
    return outdoors(rng, mix((0, 1.3, report(rng, 60, 0.06)), *roar), 0.2, 0.25)


def explosion(rng: Generator) -> Signal:
    blast = mix(
        (0, 0.8, burst(rng, 500, 6000, 0.04)),
        (0, 1.1, burst(rng, 90, 900, 0.17)),
        (0, 1.0, burst(rng, 30, 170, 0.4, 0.01)),
        (0, 1.6, thump(rng.uniform(40, 52), 0.22)),
    )
    debris = [(at, 0.05 / (0.5 + at), burst(rng, 700, 3500, 0.012)) for at in rng.uniform(0.3, 1.5, 26)]
    return outdoors(rng, mix((0, 1, np.tanh(blast)), *debris), 0.35, 0.35)


def throw(rng: Generator) -> Signal:
    return mix((0, 0.5, clink(rng, 2600, 0.04)), (0.04, 0.5, swell(noise(rng, 0.3, 350, 1300), 3)))


def rustle(rng: Generator) -> Signal:
    return mix(
        *(
            (i * 0.07, rng.uniform(0.4, 1), swell(noise(rng, 0.14, 700, rng.uniform(2000, 5000))))
            for i in range(4)
        )
    )


def reload(rng: Generator) -> Signal:
    return mix(
        (0, 0.07, rustle(rng)),
        (0.05, 0.5, clink(rng, 1900, 0.02)),
        (0.38, 0.8, clink(rng, 720, 0.025)),
        (0.62, 1, _bolt(rng)),
    )


def impact(rng: Generator) -> Signal:
    grit = burst(rng, 1500, 5000, 0.03, 0.01)
    return mix(
        (0, 1.6, thump(rng.uniform(85, 125), 0.035)),
        (0, 0.7, burst(rng, 250, 1800, 0.018)),
        (0.02, 0.1, grit),
    )


def whizz(rng: Generator) -> Signal:
    """A bullet going by: its snap, and a hiss whose pitch drops as it passes."""
    seconds, passing = rng.uniform(0.3, 0.42), rng.uniform(0.06, 0.1)
    along = (clock(seconds) - passing) / 0.035
    distance = np.hypot(1, along)
    pitch = rng.uniform(1700, 2600) * (1 - 0.42 * along / distance)
    air = tone(pitch) * (0.6 + noise(rng, seconds, 30, 450)) + 0.35 * noise(rng, seconds, 2500, 8000)
    return mix((0, 1, swell(air / distance**1.3, 0.4)), (passing, 0.6, burst(rng, 2500, 9000, 0.003)))


def thud(rng: Generator) -> Signal:
    """A bullet striking a man: a dull blow through cloth, and the rattle of his kit."""
    blow = mix(
        (0, 1.5, thump(rng.uniform(62, 80), 0.045)),
        (0, 0.8, burst(rng, 140, 650, 0.03, 0.002)),
        (0, 0.35, burst(rng, 700, 2400, 0.008)),
    )
    return mix(
        (0, 1, np.tanh(blow)),
        (0.03, 0.03, swell(noise(rng, 0.14, 700, 2800))),
        (rng.uniform(0.07, 0.11), 0.03, clink(rng, rng.uniform(900, 1300), 0.015)),
    )


def knife(rng: Generator) -> Signal:
    return mix(
        (0, 0.35, swell(noise(rng, 0.12, 1800, 6000), 3)),
        (0.03, 0.2, clink(rng, 3100, 0.07)),
        (0.09, 1, impact(rng)),
    )


def bandage(rng: Generator) -> Signal:
    def rip(seconds: float) -> Signal:
        threads = 0.55 + 0.45 * tone(60 + 300 * clock(seconds))
        return swell(noise(rng, seconds, 1100, 5000) * threads, 0.7)

    return mix((0, 1, rip(0.22)), (0.3, 0.7, rip(0.15)), (0.45, 0.4, rustle(rng)))


def whistle(rng: Generator) -> Signal:
    def blow(seconds: float) -> Signal:
        time = clock(seconds)
        pea = np.sin(2 * np.pi * 34 * time)
        pitch = 2250 - 300 * np.exp(-time / 0.025) + 70 * pea
        return swell(
            (tone(pitch) + 0.4 * tone(pitch * 1.13)) * (1 + 0.3 * pea)
            + 0.1 * noise(rng, seconds, 1800, 5000),
            0.35,
        )

    return outdoors(rng, mix((0, 0.8, blow(0.13)), (0.2, 1, blow(0.5))), 0.12, 0.12)


def hiss(rng: Generator) -> Signal:
    return mix(
        (0, 1.8, thump(170, 0.025)),
        (0, 0.8, clink(rng, 800, 0.03)),
        (0.03, 0.6, swell(struck(noise(rng, 1.8, 2200, 7500), 0.9), 0.4)),
    )


def flare(rng: Generator) -> Signal:
    """A signal pistol's hollow pop, and a hiss that rises through ever higher bands."""
    pop = mix((0, 1.5, thump(210, 0.028)), (0, 0.6, burst(rng, 300, 2400, 0.014)))
    bands = [
        (0.04 + step * 0.11, 0.88**step, swell(noise(rng, 0.45, 1100 * 1.2**step, 1500 * 1.2**step)))
        for step in range(10)
    ]
    return mix((0, 1, outdoors(rng, np.tanh(pop), 0.14, 0.2)), (0, 0.13, mix(*bands)))


def glass(rng: Generator) -> Signal:
    """A lamp's pane cracks, and its shards tinkle down."""
    crack = [(rng.uniform(0, 0.025), 0.4, clink(rng, pitch, 0.045)) for pitch in rng.uniform(1700, 4200, 5)]
    shards = [
        (0.04 + at, rng.uniform(0.2, 0.5) * (1 - at), clink(rng, rng.uniform(2800, 5200), 0.02))
        for at in 0.75 * rng.uniform(0, 1, 22) ** 1.6
    ]
    return mix((0, 0.8, thump(320, 0.012)), (0, 0.7, burst(rng, 2500, 11000, 0.05)), *crack, *shards)


def interact(rng: Generator) -> Signal:
    return mix(
        (0, 0.6, clink(rng, 1250, 0.015)), (0.12, 1, clink(rng, 620, 0.035)), (0.12, 1.4, thump(140, 0.04))
    )


def step(rng: Generator) -> Signal:
    grass = burst(rng, 1200, rng.uniform(3000, 5000), 0.028, 0.012)
    return mix(
        (0, 1, thump(rng.uniform(65, 90), 0.022)),
        (0, 0.4, burst(rng, 120, 700, 0.02, 0.004)),
        (0.015, 0.16, grass),
    )


def click(rng: Generator) -> Signal:
    return mix((0, 1, thump(620, 0.011)), (0, 0.25, burst(rng, 2000, 6000, 0.003)))


def door(rng: Generator) -> Signal:
    time = clock(0.42)
    pitch = rng.uniform(150, 210) * (1 + time + 0.05 * noise(rng, 0.42, 5, 40))
    creak = swell(mix(*((0.0, 1 / abs(n - 4.6), tone(pitch * n)) for n in range(2, 12))), 0.8)
    return mix((0, 0.7, clink(rng, 850, 0.02)), (0.08, 0.06, creak), (0.5, 1.3, thump(85, 0.05)))


def confirm(rng: Generator) -> Signal:
    return mix((0, 0.5, click(rng)), (0, 0.7, thump(587, 0.025)), (0.06, 1, thump(880, 0.04)))


def refuse(rng: Generator) -> Signal:
    return mix((0, 0.3, click(rng)), (0, 1, thump(196, 0.035)), (0.1, 1, thump(147, 0.05)))


def turn(rng: Generator) -> Signal:
    """A ruff on a side drum."""
    strokes = [
        (at, gain, mix((0, 1, burst(rng, 1200, 7000, 0.035)), (0, 1.2, thump(185, 0.03))))
        for at, gain in ((0, 0.35), (0.055, 0.4), (0.11, 0.5), (0.2, 1))
    ]
    return outdoors(rng, mix(*strokes), 0.1, 0.1)


def _brass(frequency: float, seconds: float) -> Signal:
    pitch = frequency * (1 - 0.05 * np.exp(-clock(seconds) / 0.02))
    partials = [(0.0, 1 / n, struck(tone(pitch * n), seconds / n**0.4, 0.004 * n)) for n in range(1, 9)]
    return swell(mix(*partials), 0.25)


def objective(rng: Generator) -> Signal:
    call = ((0, 440, 0.15), (0.15, 587.3, 0.15), (0.3, 740, 0.65), (0.3, 440, 0.65))
    return outdoors(rng, mix(*((at, 1.0, _brass(pitch, held)) for at, pitch, held in call)), 0.15, 0.15)


def alert(rng: Generator) -> Signal:
    notes = (0, 0.8, _brass(440, 0.11)), (0.12, 1, _brass(622.3, 0.42)), (0.12, 0.6, _brass(311.1, 0.42))
    return outdoors(rng, mix(*notes, (0.12, 1.2, thump(78, 0.1))), 0.12, 0.15)


def pinned(rng: Generator) -> Signal:
    """Low brass that sinks a semitone, over a drum."""
    notes = (0, 0.8, _brass(155.6, 0.14)), (0.13, 1, _brass(146.8, 0.5)), (0.13, 0.7, _brass(103.8, 0.5))
    return outdoors(rng, mix(*notes, (0.13, 1.4, thump(55, 0.1))), 0.1, 0.12)

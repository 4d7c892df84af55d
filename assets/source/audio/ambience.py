"""The countryside at each time of day, and its fires and water, as loops.

Noise that is filtered by FFT loops by itself.
"""

import zlib
from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from audio.synth import Signal, burst, clock, mix, noise, outdoors, save_loop, swell, thump, tone, wrapped
from paths import SOUNDS

SECONDS, PEAK = 30, 0.3
PLACE_SECONDS = 8

Call = Callable[[Generator], Signal]


def _now_and_then(rng: Generator, call: Call, count: int) -> Signal:
    starts = (np.arange(count) + rng.uniform(0, 0.8, count)) * SECONDS / count
    return wrapped(mix(*((start, rng.uniform(0.35, 1), call(rng)) for start in starts)), SECONDS)


def _wind(rng: Generator) -> Signal:
    gusts = np.exp(0.35 * noise(rng, SECONDS, 0.07, 0.25))
    return noise(rng, SECONDS, 70, 420) * gusts + 0.12 * noise(rng, SECONDS, 1500, 5000) * gusts**2


def _river(rng: Generator) -> Signal:
    return noise(rng, SECONDS, 500, 2200) * np.exp(0.3 * noise(rng, SECONDS, 4, 22))


def _note(start: float, end: float, seconds: float, trill: float = 0) -> Signal:
    time = clock(seconds)
    return swell(
        tone((start + (end - start) * time / seconds) * (1 + trill * np.sin(2 * np.pi * 45 * time))), 1.2
    )


def _blackbird(rng: Generator) -> Signal:
    starts = np.cumsum(rng.uniform(0.12, 0.24, rng.integers(4, 8)))
    notes = []
    for at in starts:
        start, end = rng.uniform(1700, 3100, 2)
        notes.append((at, 1.0, _note(start, end, 0.14, rng.choice((0, 0, 0.06)))))
    return mix(*notes)


def _finch(rng: Generator) -> Signal:
    pitch = rng.uniform(4200, 5400)
    return mix(
        *((i * 0.075, 0.6, _note(pitch - i * 110, pitch * 0.7, 0.05)) for i in range(rng.integers(5, 13)))
    )


def _cuckoo(rng: Generator) -> Signal:
    call = mix((0, 1, _note(690, 670, 0.16)), (0.3, 0.9, _note(560, 545, 0.28)))
    return outdoors(rng, mix((0, 1, call), (1.2, 1, call)), 0.2, 0.4)


def _owl(rng: Generator) -> Signal:
    return outdoors(
        rng, mix((0, 1, _note(520, 480, 0.45)), (1.3, 0.8, _note(510, 440, 0.9, 0.012))), 0.2, 0.4
    )


def _cricket(rng: Generator) -> Signal:
    pitch = rng.choice((4100, 4450, 4800))
    return mix(*((i * 0.032, 1.0, _note(pitch, pitch, 0.022)) for i in range(4)))


def _frog(rng: Generator) -> Signal:
    pitch = rng.uniform(380, 560)
    return swell(mix(*((i * 0.024, 1.0, thump(pitch, 0.005)) for i in range(rng.integers(7, 14)))), 0.6)


def _far_guns(rng: Generator) -> Signal:
    shots = [(at, 1.0, burst(rng, 30, 130, 0.3, 0.03)) for at in rng.uniform(0, 1.8, 3)]
    return outdoors(rng, mix(*shots), 0.4, 0.5)


def _flak(rng: Generator) -> Signal:
    """A string of far bursts, shorter and drier than the guns."""
    starts = np.cumsum(rng.uniform(0.22, 0.5, rng.integers(4, 8)))
    bursts = [(at, rng.uniform(0.5, 1), burst(rng, 60, 320, 0.07, 0.006)) for at in starts]
    return outdoors(rng, mix(*bursts), 0.3, 0.5)


def _aircraft(rng: Generator) -> Signal:
    """Two engines that beat against each other, and fall in pitch as they pass."""
    seconds = 17
    pitch = 76 * (1 - 0.05 * np.tanh((clock(seconds) - seconds / 2) / 3))
    drone = [(0.0, n**-1.2, tone(pitch * engine * n)) for engine in (1, 1.014) for n in range(1, 6)]
    return swell(mix(*drone, (0, 0.4, noise(rng, seconds, 60, 260))))


def _fire(rng: Generator) -> Signal:
    roar = noise(rng, PLACE_SECONDS, 60, 380) * np.exp(0.35 * noise(rng, PLACE_SECONDS, 1, 6))
    starts = rng.uniform(0, PLACE_SECONDS, 90)
    cracks = [
        (at, rng.uniform(0.2, 1) ** 3, burst(rng, 900, 6500, rng.uniform(0.002, 0.008))) for at in starts
    ]
    return 0.1 * roar + wrapped(mix(*cracks), PLACE_SECONDS)


def _water(rng: Generator) -> Signal:
    rush = noise(rng, PLACE_SECONDS, 400, 2600) * np.exp(0.3 * noise(rng, PLACE_SECONDS, 4, 22))
    pitches = rng.uniform(500, 1400, 70)
    drops = [
        (rng.uniform(0, PLACE_SECONDS), rng.uniform(0.4, 1), _note(at, at * 1.5, 0.04)) for at in pitches
    ]
    return 0.5 * rush + wrapped(mix(*drops), PLACE_SECONDS)


# Each time's steady sounds with their gains, then its calls with their gains and counts.
TIMES: dict[str, tuple[dict[Call, float], dict[Call, tuple[float, int]]]] = {
    "dawn": (
        {_wind: 0.07},
        {_blackbird: (0.5, 9), _finch: (0.35, 11), _cuckoo: (0.3, 2), _far_guns: (0.15, 1)},
    ),
    "day": ({_wind: 0.12}, {_blackbird: (0.25, 3), _finch: (0.25, 5), _far_guns: (0.3, 3)}),
    "dusk": (
        {_wind: 0.07, _river: 0.04},
        {_cricket: (0.16, 95), _frog: (0.4, 10), _owl: (0.3, 1), _far_guns: (0.25, 2)},
    ),
    "night": (
        {_wind: 0.05},
        {_cricket: (0.18, 130), _owl: (0.22, 2), _flak: (0.17, 3), _aircraft: (0.11, 1)},
    ),
}


def build() -> None:
    for name, (beds, calls) in TIMES.items():
        rng = np.random.default_rng(zlib.crc32(name.encode()))
        layers = [(0.0, gain, bed(rng)) for bed, gain in beds.items()]
        layers += [(0.0, gain, _now_and_then(rng, call, count)) for call, (gain, count) in calls.items()]
        save_loop(SOUNDS / "ambience" / f"{name}.ogg", mix(*layers), PEAK)
    for name, place in (("fire", _fire), ("water", _water)):
        save_loop(
            SOUNDS / "places" / f"{name}.ogg", place(np.random.default_rng(zlib.crc32(name.encode()))), PEAK
        )

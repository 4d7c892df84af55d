"""The building blocks of synthesised sound. Times are in seconds and frequencies in hertz."""

import subprocess
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from paths import write

RATE = 44100

Signal: TypeAlias = NDArray[np.float64]


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def noise(rng: Generator, seconds: float, low: float, high: float) -> Signal:
    """Noise of unit power within a band."""
    count = len(clock(seconds))
    frequency = np.fft.rfftfreq(count, 1 / RATE) + 1e-6
    gain = 1 / np.sqrt((1 + (low / frequency) ** 4) * (1 + (frequency / high) ** 4))
    band = np.fft.irfft(np.fft.rfft(rng.standard_normal(count)) * gain, count)
    return band / band.std()


def tone(frequencies: Signal) -> Signal:
    """A sine that follows a frequency given for every sample."""
    return np.sin(2 * np.pi * np.cumsum(frequencies) / RATE)


def struck(signal: Signal, decay: float, attack: float = 0.0005) -> Signal:
    time = np.arange(len(signal)) / RATE
    return signal * np.minimum(time / attack, 1) * np.exp(-time / decay)


def swell(signal: Signal, power: float = 2) -> Signal:
    """Fade in and out; a lower power holds the middle longer."""
    return signal * np.abs(np.sin(np.linspace(0, np.pi, len(signal)))) ** power


def burst(rng: Generator, low: float, high: float, decay: float, attack: float = 0.0005) -> Signal:
    return struck(noise(rng, decay * 7 + attack, low, high), decay, attack)


def thump(frequency: float, decay: float) -> Signal:
    """A drum-like note that falls to its pitch."""
    return struck(tone(frequency * (1 + 1.6 * np.exp(-clock(decay * 7) * 3 / decay))), decay)


def mix(*layers: tuple[float, float, Signal]) -> Signal:
    """Sum layers of (start, gain, signal)."""
    total = np.zeros(max(round(start * RATE) + len(signal) for start, _, signal in layers))
    for start, gain, signal in layers:
        total[round(start * RATE) :][: len(signal)] += gain * signal
    return total


def clink(rng: Generator, frequency: float, decay: float) -> Signal:
    """Struck metal: a tick and the inharmonic modes of a bar."""
    time = clock(decay * 7)
    modes = [
        (0.0, 1 / ratio, struck(np.sin(2 * np.pi * frequency * ratio * time), decay / ratio**0.5))
        for ratio in (1, 1.59, 2.76, 4.1)
    ]
    return mix((0, 0.8, burst(rng, frequency, 8000, 0.005)), *modes)


def outdoors(rng: Generator, signal: Signal, decay: float, wet: float) -> Signal:
    """Add the dull, rolling echo of fields and hedgerows."""
    echo = burst(rng, 90, 1400, decay, 0.03)
    response = mix((0.02, 1, echo), (0.16 + rng.uniform(0, 0.08), 0.45, echo))
    count = len(signal) + len(response)
    tail = np.fft.irfft(np.fft.rfft(signal, count) * np.fft.rfft(response, count), count)
    return mix((0, 1, signal), (0, wet * np.abs(signal).max() / np.abs(tail).max(), tail))


def trimmed(signal: Signal) -> Signal:
    """Cut the inaudible end off, with a short fade."""
    end = np.flatnonzero(np.abs(signal) > np.abs(signal).max() * 0.002)[-1]
    return signal[:end] * np.minimum(np.arange(end)[::-1] / (0.01 * RATE), 1)


def wrapped(signal: Signal, seconds: float) -> Signal:
    """A loop, in which whatever runs past the end sounds on under the start."""
    length = round(seconds * RATE)
    return np.asarray(np.pad(signal, (0, -len(signal) % length)).reshape(-1, length).sum(axis=0))


def save(path: Path, signal: Signal, peak: float, quality: int = 4) -> None:
    """Write mono Ogg Vorbis. Keep `peak` under about 0.8, because the codec overshoots."""
    samples = (signal * peak / np.abs(signal).max() * 32767).round().astype("<i2")
    raw = ["-t", "raw", "-r", str(RATE), "-e", "signed", "-b", "16", "-L", "-c", "1", "-"]
    # -R fixes the stream's serial number, which would otherwise differ on every run.
    command = ["sox", "-R", *raw, "-t", "ogg", "-C", str(quality), "-"]
    write(path, subprocess.run(command, input=samples.tobytes(), stdout=subprocess.PIPE, check=True).stdout)


def save_loop(path: Path, signal: Signal, peak: float) -> None:
    """Write a loop, and fail if the file, once decoded, would click or stumble at its seam."""
    save(path, signal, peak)
    command = ["sox", str(path), "-t", "raw", "-e", "float", "-b", "32", "-"]
    decoded = np.frombuffer(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout, np.float32)
    seam, usual = abs(decoded[0] - decoded[-1]), np.quantile(np.abs(np.diff(decoded)), 0.99)
    print(f"{path.stem}: a step of {seam:.4f} at the seam; 99% of steps are under {usual:.4f}")
    if len(decoded) != len(signal) or seam > usual:
        raise SystemExit(f"{path} does not loop cleanly")

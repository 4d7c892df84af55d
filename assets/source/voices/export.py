"""Write every line in each of its side's voices."""

import subprocess
from typing import NamedTuple

import numpy as np

from audio.synth import RATE, Signal, save
from paths import VOICES
from voices import kokoro, script


class Man(NamedTuple):
    speaker: str
    # He is played this much faster, which raises his pitch and formants.
    pitch: float


CAST = {
    "allies": (Man("am_michael", 0.98), Man("am_puck", 1.08), Man("am_fenrir", 1.0)),
    "axis": (Man("im_nicola", 1.0), Man("em_alex", 1.02), Man("hm_psi", 1.1)),
}
PACE = 1.08
# The pace of the clips that `transcribe.py` mishears at the usual one.
RETAKES: dict[str, float] = {}

LOUDNESS = 0.135
LONGEST = 2.0
# The band of a voice across a field, lifted where a raised voice is strong, and compressed.
TREATMENT = (
    "highpass 170 lowpass 6500 equalizer 2600 1q 4 norm -3 "
    "compand 0.002,0.06 6:-60,-60,-30,-21,0,-11 -3 -20 0.004"
)


def treated(speech: Signal, pitch: float) -> Signal:
    source = ["-t", "f64", "-r", str(round(kokoro.RATE * pitch)), "-c", "1", "-"]
    command = ["sox", "-R", *source, "-t", "f64", "-", *TREATMENT.split(), "rate", str(RATE)]
    samples = speech * 0.4 / np.abs(speech).max()
    return np.frombuffer(
        subprocess.run(command, input=samples.tobytes(), stdout=subprocess.PIPE, check=True).stdout
    )


def without_silence(signal: Signal) -> Signal:
    window = RATE // 100
    level = np.sqrt(np.convolve(signal**2, np.ones(window), "same"))
    heard = np.flatnonzero(level > level.max() * 0.025)
    kept = signal[max(heard[0] - window, 0) : heard[-1] + 3 * window]
    fade = np.minimum(np.arange(len(kept)) / window, 1)
    return kept * fade * fade[::-1]


def loudness(signal: Signal) -> float:
    """The root mean square, with the 4 dB lift of the treble that loudness meters have."""
    treble = (np.fft.rfftfreq(len(signal), 1 / RATE) / 1500) ** 4
    return float(np.fft.irfft(np.fft.rfft(signal) * np.sqrt((1 + 2.5 * treble) / (1 + treble))).std())


def record(model: kokoro.Kokoro, name: str, line: script.Line, man: Man, pace: float) -> None:
    clip = without_silence(treated(model.say(line.phonemes, man.speaker, pace / man.pitch), man.pitch))
    if len(clip) >= LONGEST * RATE:
        raise SystemExit(f"{name} lasts {LONGEST} s or more")
    save(VOICES / f"{name}.ogg", clip, np.abs(clip).max() * LOUDNESS / loudness(clip), quality=-1)


def build() -> None:
    model = kokoro.Kokoro()
    for side, lines in script.lines().items():
        for wording, line in lines.items():
            for number, man in enumerate(CAST[side], 1):
                name = f"{side}-{wording}-{number}"
                record(model, name, line, man, RETAKES.get(name, PACE))

"""A small notation for music, played by FluidSynth through a General MIDI sound font."""

import random
import subprocess
import tempfile
from pathlib import Path

import mido
import numpy as np

from audio.synth import RATE, Signal, wrapped

SOUND_FONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
TICKS, BAR = 480, 4
RING_OUT_BEATS = 8
PERCUSSION_CHANNEL, REVERB_CONTROL = 9, 91

# General MIDI programs. DRUMS is the orchestral kit.
HARP, TIMPANI, CELLO, BASS, TREMOLO, PIZZICATO = 46, 47, 42, 43, 44, 45
STRINGS, TRUMPET, TROMBONE, HORN, OBOE, FLUTE, DRUMS = 48, 56, 57, 60, 68, 73, -1
BASS_DRUM, SNARE, CYMBAL = "C2", "D2", "A3"

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def _key(name: str) -> int:
    return _SEMITONES[name[0]] + name.count("#") - name.count("b") + 12 * (int(name[-1]) + 1)


class Score:
    def __init__(self, tempo: int, bars: int) -> None:
        self._tempo, self._beats = tempo, bars * BAR
        self._events: list[tuple[int, mido.Message]] = []
        self._channels = {DRUMS: PERCUSSION_CHANNEL}
        self._random = random.Random(tempo)

    def play(self, instrument: int, bar: int, loudness: int, notes: str, held: float = 0.97) -> None:
        """Add a line from a bar, counted from 0.

        Each word of `notes` is PITCH[+PITCH...][:BEATS][!], where `-` is a rest and `!` an accent.
        A word with no length keeps the last one. `held` is the share of its length that a note sounds.
        """
        free = next(n for n in range(16) if n not in self._channels.values())
        channel = self._channels.setdefault(instrument, free)
        beat, length = float(bar * BAR), 1.0
        for word in notes.split():
            pitches, _, beats = word.rstrip("!").partition(":")
            length = float(beats or length)
            for pitch in pitches.split("+") if pitches != "-" else []:
                velocity = min(127, loudness + 20 * word.endswith("!") + self._random.randint(-4, 4))
                for time, strength in ((beat, velocity), (beat + length * held, 0)):
                    note = mido.Message("note_on", channel=channel, note=_key(pitch), velocity=strength)
                    self._events.append((round(time * TICKS), note))
            beat += length
        if beat > self._beats or beat % BAR:
            raise ValueError(f"a line must end on a bar line within the piece, not at beat {beat}: {notes}")

    def _midi(self) -> mido.MidiFile:
        track = mido.MidiTrack([mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(self._tempo))])
        for instrument, channel in self._channels.items():
            track.append(
                mido.Message(
                    "program_change", channel=channel, program=48 if instrument == DRUMS else instrument
                )
            )
            track.append(mido.Message("control_change", channel=channel, control=REVERB_CONTROL, value=85))
        now = 0
        for tick, message in sorted(self._events, key=lambda event: event[0]):
            track.append(message.copy(time=tick - now))
            now = tick
        track.append(mido.MetaMessage("end_of_track", time=(self._beats + RING_OUT_BEATS) * TICKS - now))
        return mido.MidiFile(ticks_per_beat=TICKS, tracks=[track])

    def render(self) -> Signal:
        if not SOUND_FONT.exists():
            raise SystemExit(f"{SOUND_FONT} is missing: install fluid-soundfont-gm")
        with tempfile.TemporaryDirectory() as folder:
            midi, raw = Path(folder, "score.mid"), Path(folder, "score.raw")
            self._midi().save(midi)
            options = [
                "-niq",
                "-C",
                "0",
                "-o",
                "synth.reverb.room-size=0.75",
                "-r",
                str(RATE),
                "-O",
                "float",
                "-T",
                "raw",
            ]
            subprocess.run(["fluidsynth", *options, "-F", str(raw), str(SOUND_FONT), str(midi)], check=True)
            return np.fromfile(raw, np.float32).reshape(-1, 2).mean(axis=1, dtype=np.float64)

    def render_loop(self) -> Signal:
        """Exactly the piece's length, with its last notes ringing on under its first."""
        return wrapped(self.render(), self._beats * 60 / self._tempo)

"""The music, all in D and all grown from one rising call: A, D, E, F."""

from audio import score as s
from audio.score import Score
from audio.synth import save, save_loop, trimmed
from paths import SOUNDS

PEAK = 0.7
# Each chord's bass note, then three voices above it.
CHORDS = {
    "Dm": ("D2", "A3", "D4", "F4"),
    "D": ("D2", "A3", "D4", "F#4"),
    "Bb": ("Bb1", "Bb3", "D4", "F4"),
    "F": ("F2", "A3", "C4", "F4"),
    "C": ("C2", "G3", "C4", "E4"),
    "Gm": ("G1", "G3", "Bb3", "D4"),
    "A": ("A1", "A3", "C#4", "E4"),
    "Eb": ("Eb2", "G3", "Bb3", "Eb4"),
}
ROLL = f"{s.SNARE}:0.125 " * 8


def _harmony(score: Score, chords: str, loudness: int) -> list[tuple[str, ...]]:
    """Hold one chord a bar in the strings, and return the chords for other parts to follow."""
    voicings: list[tuple[str, ...]] = [CHORDS[name] for name in chords.split()]
    score.play(
        s.STRINGS, 0, loudness, " ".join("+".join(voices) + ":4" for _, *voices in voicings), held=0.99
    )
    score.play(s.BASS, 0, loudness + 8, " ".join(f"{bass}:4" for bass, *_ in voicings))
    return voicings


def _up(pitch: str) -> str:
    return f"{pitch[:-1]}{int(pitch[-1]) + 1}"


def menu() -> Score:
    score = Score(tempo=80, bars=16)
    for bar, (bass, low, middle, high) in enumerate(
        _harmony(score, "Dm Bb F C Gm Dm Bb A F C Dm Bb Gm Dm A A", 52)
    ):
        score.play(
            s.HARP,
            bar,
            58,
            f"{_up(bass)}:0.5 {low} {middle} {high} {_up(low)} {high} {middle} {low}",
            held=1.9,
        )
        if bar % 2 == 0:
            score.play(s.TIMPANI, bar, 62, f"{_up(bass)}:4")
        if bar >= 4:
            score.play(
                s.DRUMS,
                bar,
                32,
                f"{s.SNARE}:1! {s.SNARE}:0.75 {s.SNARE}:0.25 {s.SNARE}:1 {ROLL if bar % 4 == 3 else '-'}",
            )
    score.play(s.HORN, 0, 84, "A3:1 D4:1.5 E4:0.5 F4:1 F4:3 D4:1 C4:1 F4:1.5 G4:0.5 A4:1 G4:4")
    score.play(s.HORN, 4, 88, "Bb4:1.5 A4:0.5 G4:1 D4 F4:1.5 E4:0.5 D4:2 D4:1 F4 E4 D4 E4:3 -:1")
    answer = "C5:1.5 A4:0.5 F4:1 A4 G4:2 E4:1 G4 A4:1 D5:1.5 E5:0.5 F5:1 D5:4"
    score.play(s.TRUMPET, 8, 70, answer)
    score.play(s.CELLO, 8, 66, "A3:2 C4 C4 G3 F3 A3 Bb3 F3 G3 Bb3 A3 F3 E3:4 A2")
    score.play(s.OBOE, 12, 72, "D5:1.5 C5:0.5 Bb4:1 G4 A4:2 F4:1 D4 E4:1.5 F4:0.5 G4:1 E4 A4:3 -:1")
    return score


def calm() -> Score:
    """For the approach, before a shot is fired: slow, low and with room for the birds."""
    score = Score(tempo=66, bars=16)
    for bar, (bass, low, middle, high) in enumerate(
        _harmony(score, "Dm Dm Bb F Gm Dm C C F C Dm Bb Gm Bb A A", 34)
    ):
        figure = f"{_up(bass)}:1 {low} {high}:2" if bar % 2 == 0 else f"-:1 {middle}:0.5 {high} {_up(low)}:2"
        score.play(s.HARP, bar, 50, figure, held=1.6)
        if bar % 4 == 3:
            score.play(s.PIZZICATO, bar, 42, f"-:3 {_up(bass)}:0.5 {_up(bass)}")
    score.play(s.FLUTE, 1, 52, "-:1 A4 D5 E5 F5:3 D5:1 C5:4 -:1 Bb4 D5 G4 A4:4")
    score.play(s.OBOE, 8, 50, "A4:2 C5:1 A4 G4:3 E4:1 F4:1.5 G4:0.5 A4:2 D4:4")
    score.play(s.HORN, 12, 56, "-:1 G3 Bb3 D4 F4:3 D4:1 E4:4 -:4")
    return score


def battle() -> Score:
    """Tense but sparse, because it plays under long thought."""
    score = Score(tempo=100, bars=16)
    for bar, (bass, low, middle, high) in enumerate(
        _harmony(score, "Dm Dm Eb Dm Dm Bb Gm A Dm Dm Bb C Gm Eb A A", 44)
    ):
        root, snare = _up(bass), s.SNARE
        score.play(
            s.CELLO, bar, 62, f"{root}:0.5! {root} {root} {root}! {root} {root} {root}! {root}", held=0.55
        )
        score.play(s.TIMPANI, bar, 68, f"{root}:1.5! {root}:2.5" if bar % 2 == 0 else f"-:3.5 {root}:0.5")
        ending = ROLL if bar % 4 == 3 else f"{snare}:0.5! {snare}"
        score.play(
            s.DRUMS,
            bar,
            34,
            f"{snare}:0.5! {snare}:0.25 {snare} {snare}:0.5 {snare}! -:0.5 {snare}:0.25 {snare} {ending}",
        )
        if bar >= 4:
            score.play(s.PIZZICATO, bar, 58, f"-:0.5 {low} {middle} - {high} {middle} - {low}")
    score.play(s.HORN, 4, 78, "A3:0.5 D4 E4 F4:2.5 -:2 F4:1 D4 G4:1.5 F4:0.5 D4:2 E4:3 -:1")
    score.play(s.FLUTE, 8, 62, "-:2 A4:0.5 D5 E5 F5 E5:1 D5:3 -:2 Bb4:0.5 D5 F5 A5 G5:4")
    score.play(s.TREMOLO, 12, 52, "D5:4 Eb5 E5 C#5")
    score.play(s.TROMBONE, 12, 72, "G3:1.5 A3:0.5 Bb3:2 Bb3:1.5 G3:0.5 Eb3:2 E3:4 A2:3 -:1")
    score.play(s.DRUMS, 0, 60, f"{s.BASS_DRUM}:16 " * 4, held=0.2)
    return score


def victory() -> Score:
    score = Score(tempo=126, bars=3)
    _harmony(score, "D C D", 76)
    score.play(s.TRUMPET, 0, 98, "A4:0.75 A4:0.25 D5:1.5 E5:0.5 F#5:1 G5:1.5 E5:0.5 C5:1 E5:0.5 G5 F#5+A5:4")
    score.play(s.HORN, 0, 92, "D4+F#4:2 D4+A4 E4+G4 E4+C5 F#4+D5:4")
    score.play(s.TIMPANI, 0, 92, "D3:2 A2 C3 G2:1 G2:0.5 G2 D3:4!")
    score.play(s.DRUMS, 1, 62, f"-:2 {ROLL * 2} {s.CYMBAL}+{s.BASS_DRUM}:4!")
    return score


def defeat() -> Score:
    score = Score(tempo=92, bars=3)
    _harmony(score, "Gm A Dm", 58)
    score.play(s.HORN, 0, 84, "Bb4:1.5 A4:0.5 G4:2 F4:1.5 E4:0.5 C#4:2 D4:4")
    score.play(s.TIMPANI, 0, 72, "G2:4 A2:3 A2:1 D2:4!")
    return score


def build() -> None:
    for loop in (menu, calm, battle):
        peak = PEAK * 0.6 if loop is calm else PEAK
        save_loop(SOUNDS / "music" / f"{loop.__name__}.ogg", loop().render_loop(), peak)
    for sting in (victory, defeat):
        save(SOUNDS / "music" / f"{sting.__name__}.ogg", trimmed(sting().render()), PEAK)

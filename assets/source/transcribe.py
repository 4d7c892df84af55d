"""Check that the voices are clear: list the clips that Whisper, told only the language, mishears."""

import argparse
import re
import subprocess
from pathlib import Path

import numpy as np
import torch
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from paths import VOICES
from voices import script

MODEL, RATE = "openai/whisper-small", 16000
LANGUAGES = {"allies": "en", "axis": "de"}


class Listener:
    def __init__(self) -> None:
        self._processor = WhisperProcessor.from_pretrained(MODEL)
        self._model = WhisperForConditionalGeneration.from_pretrained(MODEL, dtype=torch.bfloat16)

    def hear(self, clip: Path, language: str) -> str:
        # Whisper drops a sound that starts at once, so silence goes first.
        command = ["sox", "-R", str(clip), "-t", "f32", "-r", str(RATE), "-", "pad", "0.3"]
        samples = np.frombuffer(subprocess.run(command, capture_output=True, check=True).stdout, np.float32)
        features = self._processor(samples, sampling_rate=RATE, return_tensors="pt").input_features
        tokens = self._model.generate(features.bfloat16(), language=language, max_new_tokens=20)
        return str(self._processor.decode(tokens[0], skip_special_tokens=True)).strip()


def letters(text: str) -> str:
    return re.sub(r"\W", "", text.casefold())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="*", help="such as 'axis-move-*' (default: all)")
    chosen, listener = set(VOICES.glob(parser.parse_args().pattern)), Listener()
    for side, lines in script.lines().items():
        right = []
        for name, line in lines.items():
            for clip in sorted(chosen.intersection(VOICES.glob(f"{side}-{name}-?.ogg"))):
                heard = listener.hear(clip, LANGUAGES[side])
                right.append(letters(heard) == letters(line.text))
                if not right[-1]:
                    print(f"{clip.stem}: {line.text!r} is heard as {heard!r}", flush=True)
        print(f"{side}: {sum(right)} of {len(right)} clips are heard word for word")


if __name__ == "__main__":
    main()

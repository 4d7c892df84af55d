"""The Kokoro speech model, which is downloaded into the user's cache on first use."""

import hashlib
import json
import os
import subprocess
import tarfile
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download

from audio.synth import Signal

RATE = 24000
MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
MODEL_SHA256 = "8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb"
# The speakers come from the package that the model's author publishes.
SPEAKERS = "kokoro-js@1.2.1"
SPEAKERS_SHA256 = "1f0d0383ef0349af0bd9440d81dc12abbea3a5392eb645283eda876f537f5860"


def _checked(path: Path, sha256: str) -> Path:
    with path.open("rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() != sha256:
            raise SystemExit(f"{path} is not the file that the voices were made with")
    return path


def _speakers() -> dict[str, bytes]:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "bocage-art"
    archive = cache / f"{SPEAKERS.replace('@', '-')}.tgz"
    if not archive.exists():
        cache.mkdir(parents=True, exist_ok=True)
        subprocess.run(["npm", "pack", "--silent", SPEAKERS], cwd=cache, check=True)
    with tarfile.open(_checked(archive, SPEAKERS_SHA256)) as package:
        return {
            Path(member.name).stem: file.read()
            for member in package
            if member.name.endswith(".bin") and (file := package.extractfile(member))
        }


class Kokoro:
    def __init__(self) -> None:
        options = onnxruntime.SessionOptions()
        # Sums are rounded differently with each number of threads.
        options.intra_op_num_threads = 1
        weights = _checked(Path(hf_hub_download(MODEL, "onnx/model.onnx")), MODEL_SHA256)
        self._model = onnxruntime.InferenceSession(weights, options)
        tokenizer = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_bytes())
        self._tokens = tokenizer["model"]["vocab"]
        self._speakers = _speakers()

    def say(self, phonemes: str, speaker: str, speed: float) -> Signal:
        if unknown := set(phonemes) - self._tokens.keys():
            raise SystemExit(f"the model lacks {', '.join(sorted(unknown))} of {phonemes}")
        # A speaker has one style for each length of utterance.
        styles = np.frombuffer(self._speakers[speaker], "<f4").reshape(-1, 1, 256)
        inputs = {
            "input_ids": np.array([[0, *(self._tokens[phoneme] for phoneme in phonemes), 0]], np.int64),
            "style": styles[len(phonemes) - 1],
            "speed": np.array([speed], np.float32),
        }
        return np.asarray(self._model.run(None, inputs)[0], np.float64).ravel()

"""Where the outputs go."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MODELS = ROOT / "assets/models"
ICONS = ROOT / "assets/icons"
PORTRAITS = ROOT / "assets/portraits"
SOUNDS = ROOT / "assets/sounds"
VOICES = SOUNDS / "voices"
PLUGINS = ROOT / "plugins"


def write(path: Path, data: bytes) -> None:
    """Overwrite one output. An unchanged file keeps its date, so that nothing that embeds it is rebuilt."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists() or path.read_bytes() != data:
        path.write_bytes(data)

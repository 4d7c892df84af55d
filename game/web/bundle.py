"""Gathers the page, the compiled game and its assets in a folder that any web server can host."""

import gzip
import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
LEFT_OUT = {"source", "resources.registry"}
# These are fetched once the menu shows.
LATE_SOUNDS = {"ambience", "music", "voices"}
MOST_BYTES = 15_000_000


def assets() -> list[Path]:
    files = (file.relative_to(ROOT) for file in (ROOT / "assets").rglob("*") if file.is_file())
    return sorted(file for file in files if file.parts[1] not in LEFT_OUT)


def build(bindgen: str, program: Path, site: Path) -> int:
    """Gives the bytes that a player must fetch before the menu."""
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(HERE / "page", site)
    shutil.copy(ROOT / "assets/portraits/allies-infantry.png", site / "icon.png")
    options = ["--target", "web", "--no-typescript", "--remove-name-section", "--out-name", "bocage"]
    subprocess.run([bindgen, *options, "--out-dir", site, program], check=True)
    bound = site / "bocage_bg.wasm"
    packs: dict[str, dict[str, bytes]] = {"assets": {}, "late": {}}
    for file in assets():
        is_late = file.suffix == ".ogg" and file.parent.name in LATE_SOUNDS
        packs["late" if is_late else "assets"][file.as_posix()] = (ROOT / file).read_bytes()
    parts = {"program": bound.read_bytes()} | {name: b"".join(pack.values()) for name, pack in packs.items()}
    bound.unlink()
    # A server that saw `.gz` might unpack them on the way.
    sizes = {
        name: (site / f"{name}.bin").write_bytes(gzip.compress(data, mtime=0)) for name, data in parts.items()
    }
    stamp = hashlib.sha256(b"".join(parts.values())).hexdigest()[:16]
    listing = {name: [[path, len(data)] for path, data in pack.items()] for name, pack in packs.items()}
    (site / "contents.json").write_text(json.dumps({**sizes, "build": stamp, "files": listing}))
    return sum(file.stat().st_size for file in site.iterdir()) - sizes["late"]


def main() -> None:
    bindgen, program, site = sys.argv[1:]
    size = build(bindgen, Path(program), Path(site))
    print(f"{site}: {size / 1e6:.1f} MB before the menu")
    if size > MOST_BYTES:
        sys.exit(f"That is over the limit of {MOST_BYTES / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()

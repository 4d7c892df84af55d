"""Packs the release build of the game and the editor, laid out to be unpacked over `~/.local`."""

import io
import json
import platform
import subprocess
import tarfile
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
DOCS = "share/doc/bocage"
NOTICES = ("licen", "copying", "copyright", "notice")


def metadata() -> dict[str, Any]:
    host = subprocess.check_output(["rustc", "--print", "host-tuple"], text=True).strip()
    command = ["cargo", "metadata", "--format-version", "1", "--locked", "--filter-platform", host]
    return dict(json.loads(subprocess.check_output(command, cwd=ROOT)))


def third_party_licences(packages: list[Any]) -> bytes:
    """Each library's licence, and each distinct notice once, after the libraries that carry it."""
    lines = []
    carriers: dict[bytes, list[str]] = {}
    for package in packages:
        if package["source"] is None:
            continue
        name = f"{package['name']} {package['version']}"
        lines.append(f"{name}: {package['license']}\n")
        for file in sorted(Path(package["manifest_path"]).parent.iterdir()):
            if file.is_file() and file.name.lower().startswith(NOTICES):
                carriers.setdefault(file.read_bytes(), []).append(name)
    notices = (f"\n\n==== {', '.join(names)}\n\n".encode() + text for text, names in carriers.items())
    return "".join(lines).encode() + b"".join(notices)


def contents(cargo: dict[str, Any]) -> dict[str, bytes]:
    programs = Path(cargo["target_directory"]) / "release"
    documents = [*ROOT.glob("LICENSE-*"), ROOT / "README.md", *ROOT.glob("docs/**/*.*")]
    files = {
        "bin/bocage": programs / "bocage",
        "bin/bocage-editor": programs / "bocage-editor",
        "share/applications/bocage.desktop": HERE / "bocage.desktop",
        "share/icons/hicolor/128x128/apps/bocage.png": ROOT / "assets/portraits/allies-infantry.png",
        **{
            f"{DOCS}/{file.relative_to(ROOT)}": file
            for file in [*documents, *ROOT.glob("assets/fonts/OFL-*.txt")]
        },
    }
    read = {name: file.read_bytes() for name, file in files.items()}
    return read | {f"{DOCS}/THIRD-PARTY.txt": third_party_licences(cargo["packages"])}


def main() -> None:
    cargo = metadata()
    version = next(package["version"] for package in cargo["packages"] if package["name"] == "bocage")
    stem = f"bocage-{version}-{platform.system().lower()}-{platform.machine()}"
    path = Path(cargo["target_directory"]) / f"{stem}.tar.gz"
    made = int((path.parent / "release/bocage").stat().st_mtime)
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        for name, data in sorted(contents(cargo).items()):
            entry = tarfile.TarInfo(f"{stem}/{name}")
            entry.size, entry.mtime, entry.mode = len(data), made, 0o755 if name.startswith("bin/") else 0o644
            archive.addfile(entry, io.BytesIO(data))
    print(path)


if __name__ == "__main__":
    main()

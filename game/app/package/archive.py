"""Packs the release build of the game and the editor.

Its one argument is the target, if that is not this system. For Windows it makes a zip with the programs at
its top. Any other archive is laid out to be unpacked over `~/.local`.
"""

import io
import json
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
NOTICES = ("licen", "copying", "copyright", "notice")


def metadata(target: str) -> dict[str, Any]:
    command = ["cargo", "metadata", "--format-version", "1", "--locked", "--filter-platform", target]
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


def documents(cargo: dict[str, Any]) -> dict[str, bytes]:
    files = [*ROOT.glob("LICENSE-*"), ROOT / "README.md", *ROOT.glob("docs/**/*.*")]
    files += ROOT.glob("assets/fonts/OFL-*.txt")
    read = {file.relative_to(ROOT).as_posix(): file.read_bytes() for file in files}
    return read | {"THIRD-PARTY.txt": third_party_licences(cargo["packages"])}


def write_tar(folder: Path, stem: str, programs: Path, manual: dict[str, bytes]) -> Path:
    files = {
        "bin/bocage": programs / "bocage",
        "bin/bocage-editor": programs / "bocage-editor",
        "share/applications/bocage.desktop": HERE / "bocage.desktop",
        "share/icons/hicolor/128x128/apps/bocage.png": ROOT / "assets/portraits/allies-infantry.png",
    }
    contents = {name: file.read_bytes() for name, file in files.items()}
    contents |= {f"share/doc/bocage/{name}": data for name, data in manual.items()}
    path, made = folder / f"{stem}.tar.gz", int((programs / "bocage").stat().st_mtime)
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        for name, data in sorted(contents.items()):
            entry = tarfile.TarInfo(f"{stem}/{name}")
            entry.size, entry.mtime, entry.mode = len(data), made, 0o755 if name.startswith("bin/") else 0o644
            archive.addfile(entry, io.BytesIO(data))
    return path


def write_zip(folder: Path, stem: str, programs: Path, manual: dict[str, bytes]) -> Path:
    path = folder / f"{stem}.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in "bocage.exe", "bocage-editor.exe":
            archive.write(programs / name, f"{stem}/{name}")
        for name, data in sorted(manual.items()):
            archive.writestr(f"{stem}/manual/{name}", data)
    return path


def main() -> None:
    other = sys.argv[1] if len(sys.argv) > 1 else ""
    target = other or subprocess.check_output(["rustc", "--print", "host-tuple"], text=True).strip()
    cargo = metadata(target)
    version = next(package["version"] for package in cargo["packages"] if package["name"] == "bocage")
    machine, _, system, *_ = target.split("-")
    folder = Path(cargo["target_directory"])
    write = write_zip if system == "windows" else write_tar
    print(write(folder, f"bocage-{version}-{system}-{machine}", folder / other / "release", documents(cargo)))


if __name__ == "__main__":
    main()

"""Create a small working action under plugins/, and link it into the game."""

import argparse
import re
import shutil
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
TEMPLATE = HERE / "template"
LONGEST_NAME = 32
# The first is the crate that links the others. Windows cannot make folders with the rest.
RESERVED = re.compile(r"all|con|prn|aux|nul|com\d|lpt\d")


class RefusedError(Exception):
    """The plugin cannot be made, and nothing has been changed."""


def check_name(name: str, root: Path) -> None:
    if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", name) or len(name) > LONGEST_NAME:
        raise RefusedError(
            f"a name has up to {LONGEST_NAME} lower-case letters, digits and single hyphens,"
            " and starts with a letter, as in `make plugin NAME=signal-flare`"
        )
    if RESERVED.fullmatch(name):
        raise RefusedError("that name is reserved")
    if name.endswith("-help"):
        raise RefusedError("its label would take the place of another action's help text")
    if (root / "plugins" / name).exists():
        raise RefusedError(f"plugins/{name} already exists")
    for manifest in sorted([*root.glob("*/Cargo.toml"), *root.glob("*/*/Cargo.toml")]):
        if re.search(rf'^name *= *"bocage-{name}"', read(manifest), re.MULTILINE):
            raise RefusedError(f"{manifest.parent.relative_to(root)} is already the crate bocage-{name}")
    for source in sorted(root.glob("plugins/*/src/**/*.rs")):
        if re.search(rf'\baction!\s*[({{]\s*"{name}"', read(source)):
            raise RefusedError(f"{source.relative_to(root)} already registers that action")


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def renamed(text: str, name: str) -> str:
    """Put a name in place of the template's own, in each form that it takes."""
    forms = {
        "bocage_flare": "bocage_" + name.replace("-", "_"),
        "FlareAction": "".join(word.capitalize() for word in name.split("-")) + "Action",
        "Flare": name.replace("-", " ").capitalize(),
        "flare": name,
    }
    return re.sub("|".join(forms), lambda found: forms[found[0]], text)


def with_dependency(manifest: str, name: str) -> str:
    """Add a plugin's line to the sorted dependencies of the crate that links them all."""
    table = re.search(r"^\[dependencies\]\n((?:[^\[\n].*\n?)*)", manifest, re.MULTILINE)
    if table is None:
        raise RefusedError("plugins/all/Cargo.toml has no [dependencies] table")
    if re.search(rf"^bocage-{name}[ .=]", table[1], re.MULTILINE):
        raise RefusedError("plugins/all/Cargo.toml already has a line for it")
    lines, line = table[1].splitlines(), f'bocage-{name} = {{ path = "../{name}" }}'
    lines.insert(next((index for index, other in enumerate(lines) if other > line), len(lines)), line)
    return manifest[: table.start(1)] + "\n".join(lines) + "\n" + manifest[table.end(1) :]


def copy_template(folder: Path, name: str) -> None:
    for source in filter(Path.is_file, TEMPLATE.rglob("*")):
        copy = folder / source.relative_to(TEMPLATE).with_name(source.name.removesuffix(".in"))
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(
            source.read_bytes() if source.suffix == ".png" else renamed(read(source), name).encode()
        )


def create(name: str, root: Path) -> None:
    check_name(name, root)
    folder, linker = root / "plugins" / name, root / "plugins" / "all" / "Cargo.toml"
    linked = with_dependency(read(linker), name)
    folder.mkdir()
    try:
        copy_template(folder, name)
        linker.write_bytes(linked.encode())
    except OSError:
        # Half a crate would break the whole workspace.
        shutil.rmtree(folder)
        raise


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="the action's id, such as signal-flare")
    name: str = parser.parse_args().name
    try:
        create(name, HERE.parents[2])
    except (RefusedError, OSError, UnicodeError) as error:
        print(f"cannot create the plugin {name[: 2 * LONGEST_NAME]!r}: {error}", file=sys.stderr)
        return 2
    print(f"Created plugins/{name}. Run `cargo test -p bocage-{name}`, then see docs/plugins.md.")
    return 0


if __name__ == "__main__":
    sys.exit(main())

"""Rebuild the game's models, icons, portraits and sounds."""

import argparse
import importlib

# Modules are imported on demand, so that a group needs only its own tools.
GROUPS = {
    "palette": "modelling.palette",
    "soldiers": "soldiers.export",
    "vehicles": "vehicles.export",
    "props": "props.export",
    "cow": "animals.cow",
    "textures": "textures",
    "icons": "icons.export",
    "portraits": "portraits.export",
    "sounds": "audio.export",
    "ambience": "audio.ambience",
    "music": "audio.music",
    "voices": "voices.export",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"{', '.join(GROUPS)} (default: all)")
    groups = parser.parse_args().groups or list(GROUPS)
    if unknown := [group for group in groups if group not in GROUPS]:
        parser.error(f"unknown group {', '.join(unknown)}; choose from {', '.join(GROUPS)}")
    for group in groups:
        importlib.import_module(GROUPS[group]).build()


if __name__ == "__main__":
    main()

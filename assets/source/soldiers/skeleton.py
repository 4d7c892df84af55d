"""The skeleton that both sides share. A soldier faces +Z, so his left is +X."""

from contextlib import AbstractContextManager
from typing import NamedTuple

from modelling.mesh import Mesh, Point

SIDES = {"left": 1, "right": -1}
THIGH, SHIN = 0.40, 0.39
# The forearm's length runs to the middle of the fist.
UPPER_ARM, FOREARM = 0.31, 0.35
ANKLE_HEIGHT = 0.11
HIP_HEIGHT = ANKLE_HEIGHT + SHIN + THIGH
SHOULDER_HEIGHT = 1.40
# Every weapon is gripped at its origin by the right hand, and here by the left.
FOREGRIP = (0.0, 0.0, 0.28)
BORE_HEIGHT = 0.085


class Bone(NamedTuple):
    parent: str | None
    joint: Point


def _bones() -> dict[str, Bone]:
    bones = {
        "hips": Bone(None, (0, HIP_HEIGHT, 0)),
        "chest": Bone("hips", (0, 1.02, 0)),
        "head": Bone("chest", (0, 1.49, 0)),
        "weapon": Bone("chest", (0, 1.1, 0.3)),
        "muzzle": Bone("weapon", (0, 1.1 + BORE_HEIGHT, 1.15)),
    }
    for side, sign in SIDES.items():
        bones |= {
            f"arm-{side}": Bone("chest", (sign * 0.28, SHOULDER_HEIGHT, 0)),
            f"forearm-{side}": Bone(f"arm-{side}", (sign * 0.28, SHOULDER_HEIGHT - UPPER_ARM, 0)),
            f"thigh-{side}": Bone("hips", (sign * 0.125, HIP_HEIGHT, 0)),
            f"shin-{side}": Bone(f"thigh-{side}", (sign * 0.125, HIP_HEIGHT - THIGH, 0)),
            f"foot-{side}": Bone(f"shin-{side}", (sign * 0.125, ANKLE_HEIGHT, 0)),
        }
    return bones


BONES = _bones()


def on(mesh: Mesh, bone: str) -> AbstractContextManager[None]:
    """Model about a bone's joint. Right limbs are mirrored, so that +X always points outwards."""
    return mesh.at(BONES[bone].joint, scale=(-1 if bone.endswith("right") else 1, 1, 1), bone=bone)

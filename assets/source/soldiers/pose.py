"""A pose as a handful of controls, and the inverse kinematics that turn it into bone transforms."""

import math
from dataclasses import dataclass, fields
from typing import Any

from mathutils import Matrix, Quaternion, Vector

from modelling.mesh import ORIGIN, Point, rotation
from soldiers.skeleton import (
    ANKLE_HEIGHT,
    BONES,
    FOREARM,
    FOREGRIP,
    SHIN,
    SHOULDER_HEIGHT,
    SIDES,
    THIGH,
    UPPER_ARM,
)

DROPPED_AT, DROPPED_TURN = (-0.55, 0.07, 0.05), (-12, 0, -90)

Transform = tuple[Vector, Quaternion]


@dataclass(frozen=True)
class Pose:
    """Turns are (yaw, pitch, roll) in the model's axes, never relative to a parent.

    The hips and ankles are placed from the model's origin. The weapon and hands are placed from the
    point between the shoulders, so that one hold serves standing and kneeling alike.
    """

    hips: Point = (0, 0.87, 0)
    hips_turn: Point = ORIGIN
    chest_turn: Point = ORIGIN
    head_turn: Point = ORIGIN
    left_foot: Point = (0.16, ANKLE_HEIGHT, 0)
    left_foot_turn: Point = (10, 0, 0)
    right_foot: Point = (-0.16, ANKLE_HEIGHT, 0)
    right_foot_turn: Point = (-10, 0, 0)
    weapon: Point = ORIGIN
    weapon_turn: Point = ORIGIN
    left_hand: Point = ORIGIN
    right_hand: Point = ORIGIN
    # At 0 a hand holds the weapon; at 1 it is at its own control.
    left_free: float = 0
    right_free: float = 0
    # At 1 the weapon lies on the ground.
    dropped: float = 0

    def blend(self, other: "Pose", share: float) -> "Pose":
        values: dict[str, Any] = {}
        for field in fields(self):
            a, b = getattr(self, field.name), getattr(other, field.name)
            if isinstance(a, tuple):
                values[field.name] = tuple(x + (y - x) * share for x, y in zip(a, b, strict=True))
            else:
                values[field.name] = a + (b - a) * share
        return Pose(**values)


def _limb(
    root: Vector, target: Vector, upper: float, lower: float, pole: Vector, bend: int
) -> list[Quaternion]:
    """Turn two bones that hang along -Y so that they reach `target`, their joint pointing at `pole`.

    `bend` is 1 for a knee, which points forwards at rest, and -1 for an elbow.
    """
    way = (target - root).normalized()
    reach = min(max((target - root).length, abs(upper - lower) + 0.05), upper + lower - 0.002)
    along = (upper**2 - lower**2 + reach**2) / (2 * reach)
    hinge = pole.cross(way).normalized()
    joint = way * along + way.cross(hinge) * math.sqrt(upper**2 - along**2)
    x = hinge * bend
    ups = (-joint.normalized(), (joint - way * reach).normalized())
    return [Matrix((x, y, x.cross(y))).transposed().to_quaternion() for y in ups]


def solve(pose: Pose) -> dict[str, Transform]:
    """Every bone's transform relative to its parent."""
    world: dict[str, Transform] = {"hips": (Vector(pose.hips), rotation(*pose.hips_turn))}

    def carried(bone: str, point: Point) -> Vector:
        position, turn = world[bone]
        return position + turn @ (Vector(point) - Vector(BONES[bone].joint))

    def joint(bone: str) -> Vector:
        return carried(str(BONES[bone].parent), BONES[bone].joint)

    def attach(bone: str, turn: Quaternion) -> None:
        world[bone] = joint(bone), turn

    chest = rotation(*pose.chest_turn)
    attach("chest", chest)
    attach("head", rotation(*pose.head_turn))
    shoulders = carried("chest", (0, SHOULDER_HEIGHT, 0))
    grip = (shoulders + Vector(pose.weapon)).lerp(Vector(DROPPED_AT), pose.dropped)
    aim = rotation(*Vector(pose.weapon_turn).lerp(Vector(DROPPED_TURN), pose.dropped))
    world["weapon"] = grip, aim
    attach("muzzle", aim)

    holds = {"left": grip + aim @ Vector(FOREGRIP), "right": grip}
    for side, sign in SIDES.items():
        hand = holds[side].lerp(
            shoulders + Vector(getattr(pose, f"{side}_hand")), getattr(pose, f"{side}_free")
        )
        elbow = chest @ Vector((sign * 0.8, -0.7, -0.35))
        arm, forearm = _limb(joint(f"arm-{side}"), hand, UPPER_ARM, FOREARM, elbow, -1)
        attach(f"arm-{side}", arm)
        attach(f"forearm-{side}", forearm)

        ankle, foot_turn = Vector(getattr(pose, f"{side}_foot")), getattr(pose, f"{side}_foot_turn")
        hip = joint(f"thigh-{side}")
        # Square to the leg's own line, so that the knee never flips however far the leg swings.
        knee = (ankle - hip).cross(rotation(foot_turn[0]) @ Vector((1, 0, 0)))
        thigh, shin = _limb(hip, ankle, THIGH, SHIN, knee, 1)
        attach(f"thigh-{side}", thigh)
        attach(f"shin-{side}", shin)
        attach(f"foot-{side}", rotation(*foot_turn))

    local = {}
    for name, bone in BONES.items():
        position, turn = world[name]
        origin, frame = world[bone.parent] if bone.parent else (Vector(), Quaternion())
        local[name] = frame.inverted() @ (position - origin), frame.inverted() @ turn
    return local

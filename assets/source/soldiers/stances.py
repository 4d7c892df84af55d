"""The poses that clips start from and return to."""

from dataclasses import replace

from soldiers.pose import Pose
from soldiers.skeleton import ANKLE_HEIGHT

READY = Pose(
    hips=(0, 0.83, 0),
    hips_turn=(-20, 0, 0),
    chest_turn=(-18, 7, 0),
    head_turn=(0, -4, 0),
    left_foot=(0.2, ANKLE_HEIGHT, 0.18),
    left_foot_turn=(5, 0, 0),
    right_foot=(-0.21, ANKLE_HEIGHT, -0.17),
    right_foot_turn=(-35, 0, 0),
    weapon=(-0.17, -0.3, 0.24),
    weapon_turn=(32, -14, 0),
)
RELAXED = Pose(
    hips=(0, 0.885, 0),
    chest_turn=(0, -3, 0),
    left_foot_turn=(18, 0, 0),
    right_foot_turn=(-18, 0, 0),
    weapon=(-0.2, -0.36, 0.25),
    weapon_turn=(72, 24, 0),
)
AIMING = replace(
    READY,
    hips_turn=(-30, 0, 0),
    chest_turn=(-38, 9, 0),
    head_turn=(-4, 4, 10),
    weapon=(-0.17, -0.02, 0.24),
    weapon_turn=(0, 0, 0),
)


def kneeling(pose: Pose) -> Pose:
    """The same upper body, down on the right knee."""
    return replace(
        pose,
        hips=(0, 0.47, -0.08),
        left_foot=(0.19, ANKLE_HEIGHT, 0.3),
        right_foot=(-0.17, 0.2, -0.36),
        right_foot_turn=(-12, 65, 0),
    )


def one_handed(pose: Pose) -> Pose:
    """The weapon carried low in the left hand, leaving the right free."""
    return replace(pose, weapon=(0.36, -0.47, -0.06), weapon_turn=(12, -8, 0), right_free=1)


CROUCHED = replace(
    kneeling(READY), chest_turn=(-14, 17, 0), weapon=(-0.15, -0.26, 0.24), weapon_turn=(35, -42, 0)
)
KNEELING_AIM = kneeling(AIMING)
DUCKED = replace(
    CROUCHED,
    hips=(0, 0.38, -0.16),
    hips_turn=(-8, 22, 0),
    chest_turn=(0, 58, 0),
    head_turn=(0, 52, 0),
    weapon=(-0.33, -0.33, 0.12),
    weapon_turn=(14, -14, 0),
    left_free=1,
    left_hand=(0.12, 0.33, 0.25),
)
LYING = Pose(
    hips=(0, 0.18, 0.05),
    hips_turn=(0, -85, 0),
    chest_turn=(8, -82, 0),
    head_turn=(25, -80, 0),
    left_foot=(0.26, 0.12, 0.62),
    left_foot_turn=(25, -35, 0),
    right_foot=(-0.25, 0.12, 0.81),
    right_foot_turn=(-10, -70, 20),
    left_free=1,
    left_hand=(0.08, 0.17, 0.33),
    right_free=1,
    right_hand=(-0.8, -0.15, -0.15),
    weapon=READY.weapon,
    dropped=1,
)

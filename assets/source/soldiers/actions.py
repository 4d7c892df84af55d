"""One-shot clips. The game times a release or a touch at 0.5, so each has its key pose there."""

from dataclasses import replace

from soldiers.clip import Clip, keyed
from soldiers.pose import Pose
from soldiers.skeleton import ANKLE_HEIGHT
from soldiers.stances import AIMING, CROUCHED, KNEELING_AIM, LYING, READY, kneeling, one_handed

BURST_SHOTS = 7
LUNGE = replace(
    READY, hips=(0, 0.73, 0.24), left_foot=(0.18, ANKLE_HEIGHT, 0.58), right_foot_turn=(-25, 15, 0)
)


def _recoil(pose: Pose, force: float, yaw: float = 0) -> Pose:
    x, y, z = pose.hips
    return replace(
        pose,
        hips=(x, y, z - 0.05 * force),
        chest_turn=(-42, 9 - 11 * force, 0),
        head_turn=(-4, 4 - 9 * force, 10),
        weapon=(-0.17, 0, 0.24 - 0.06 * force),
        weapon_turn=(yaw, -10 * force, 0),
    )


def _burst() -> Clip:
    keys = [(0.0, AIMING)]
    for shot in range(BURST_SHOTS):
        start, yaw = shot * 4 / 30, 4 * (-1) ** shot
        keys += [(start + 1 / 30, _recoil(AIMING, 0.8, yaw)), (start + 4 / 30, _recoil(AIMING, 0.15, yaw))]
    return keyed(1.0, *keys, (1, AIMING))


def _aimed_shot(seconds: float, aim: Pose, force: float) -> Clip:
    return keyed(
        seconds, (0, READY), (0.27, aim), (0.5, aim), (0.55, _recoil(aim, force)), (0.78, aim), (1, READY)
    )


def _throw() -> Clip:
    wound = replace(
        one_handed(READY),
        hips=(0, 0.8, -0.1),
        hips_turn=(-40, 0, 0),
        chest_turn=(-65, -14, 0),
        head_turn=(-10, -15, 0),
        weapon=(0.25, -0.35, 0.2),
        weapon_turn=(10, -30, 0),
        right_hand=(-0.3, 0.25, -0.62),
    )
    release = replace(
        one_handed(LUNGE), hips_turn=(0, 5, 0), chest_turn=(12, 14, 0), right_hand=(-0.26, 0.55, 0.34)
    )
    through = replace(
        release, chest_turn=(32, 32, 0), weapon=(0.36, -0.35, -0.3), right_hand=(0.02, -0.3, 0.58)
    )
    return keyed(1.2, (0, READY), (0.3, wound), (0.38, wound), (0.5, release), (0.64, through), (1, READY))


def _toss() -> Clip:
    back = replace(
        one_handed(READY), hips=(0, 0.74, -0.05), chest_turn=(-35, 24, 0), right_hand=(-0.34, -0.45, -0.52)
    )
    low = replace(back, hips=(0, 0.73, 0.1), chest_turn=(-10, 22, 0), right_hand=(-0.38, -0.62, 0))
    release = replace(one_handed(LUNGE), chest_turn=(14, 12, 0), right_hand=(-0.22, -0.25, 0.62))
    through = replace(release, chest_turn=(18, 2, 0), right_hand=(-0.2, 0.25, 0.6))
    return keyed(1.0, (0, READY), (0.28, back), (0.4, low), (0.5, release), (0.66, through), (1, READY))


def _stab() -> Clip:
    drawn = replace(
        READY,
        hips=(0, 0.78, -0.14),
        chest_turn=(-58, 0, 0),
        weapon=(-0.26, -0.24, -0.08),
        weapon_turn=(10, -8, 0),
    )
    thrust = replace(
        LUNGE,
        hips=(0, 0.68, 0.38),
        left_foot=(0.18, ANKLE_HEIGHT, 0.76),
        right_foot=(-0.2, 0.16, -0.17),
        chest_turn=(-28, 28, 0),
        weapon=(-0.06, -0.12, 0.42),
        weapon_turn=(2, 0, 0),
    )
    return keyed(0.8, (0, READY), (0.33, drawn), (0.5, thrust), (0.63, thrust), (1, READY))


def _bandage() -> Clip:
    bag = replace(
        kneeling(READY),
        chest_turn=(-10, 20, 0),
        head_turn=(-20, 25, 0),
        dropped=1,
        left_free=1,
        right_free=1,
        left_hand=(0.18, -0.3, 0.36),
        right_hand=(-0.3, -0.42, -0.05),
    )
    over = replace(
        bag,
        chest_turn=(0, 32, 0),
        head_turn=(0, 25, 0),
        left_hand=(0.1, -0.25, 0.52),
        right_hand=(-0.1, 0.0, 0.52),
    )
    under = replace(
        over, chest_turn=(8, 38, 0), left_hand=(0.14, -0.02, 0.5), right_hand=(-0.08, -0.27, 0.56)
    )
    return keyed(
        1.4, (0, READY), (0.24, bag), (0.38, over), (0.5, under), (0.62, over), (0.74, under), (1, READY)
    )


def _dig() -> Clip:
    holding = replace(
        kneeling(READY),
        chest_turn=(0, 28, 0),
        head_turn=(0, 30, 0),
        dropped=1,
        left_free=1,
        right_free=1,
        left_hand=(0.15, -0.25, 0.38),
        right_hand=(-0.15, -0.25, 0.38),
    )
    placing = replace(
        holding,
        hips=(0, 0.42, -0.04),
        hips_turn=(0, 30, 0),
        chest_turn=(0, 66, 0),
        head_turn=(0, 52, 0),
        left_hand=(0.13, -0.58, 0.24),
        right_hand=(-0.13, -0.58, 0.24),
    )
    patting = replace(placing, chest_turn=(-8, 58, 0), right_hand=(-0.18, -0.36, 0.3))
    return keyed(
        1.4, (0, READY), (0.27, holding), (0.5, placing), (0.61, patting), (0.71, placing), (1, READY)
    )


def _lift() -> Clip:
    reach = replace(
        one_handed(LUNGE),
        hips=(0, 0.6, 0.16),
        hips_turn=(0, 22, 0),
        chest_turn=(22, 52, 0),
        head_turn=(0, 30, 0),
        weapon=(0.42, -0.3, -0.35),
        right_hand=(-0.12, -0.42, 0.5),
    )
    haul = replace(
        one_handed(READY), hips=(0, 0.8, -0.1), chest_turn=(-22, -14, 0), right_hand=(-0.2, -0.08, 0.32)
    )
    return keyed(1.2, (0, READY), (0.38, reach), (0.5, reach), (0.78, haul), (1, READY))


def _signal() -> Clip:
    raised = replace(
        one_handed(READY),
        hips=(0, 0.86, -0.03),
        chest_turn=(-35, -8, -8),
        head_turn=(-70, -8, 0),
        right_hand=(-0.36, 0.6, -0.35),
    )
    onward = replace(
        one_handed(READY),
        hips=(0, 0.8, 0.1),
        chest_turn=(18, 14, 0),
        head_turn=(0, -8, 0),
        right_hand=(-0.2, 0.24, 0.7),
    )
    above = replace(raised.blend(onward, 0.5), right_hand=(-0.3, 0.64, 0.15))
    return keyed(
        1.2,
        (0, READY),
        (0.22, raised),
        (0.33, raised),
        (0.42, above),
        (0.5, onward),
        (0.76, onward),
        (1, READY),
    )


def _reload() -> Clip:
    tilted = replace(
        READY, head_turn=(0, 28, 0), weapon=(-0.08, -0.27, 0.27), weapon_turn=(42, -42, 0), right_free=1
    )
    pouch = replace(tilted, right_hand=(-0.25, -0.48, 0.08))
    above = replace(tilted, right_hand=(-0.1, 0.03, 0.36))
    home = replace(tilted, hips=(0, 0.8, 0), weapon_turn=(42, -30, 0), right_hand=(-0.04, -0.14, 0.33))
    bolt = replace(tilted, right_hand=(-0.26, -0.17, 0.17))
    return keyed(
        1.2, (0, READY), (0.22, pouch), (0.42, above), (0.53, home), (0.67, bolt), (0.78, home), (1, READY)
    )


def _interact() -> Clip:
    near = replace(
        one_handed(LUNGE), chest_turn=(10, 22, 0), head_turn=(0, 22, 0), right_hand=(-0.2, -0.05, 0.42)
    )
    touch = replace(near, chest_turn=(22, 32, 0), right_hand=(-0.08, -0.25, 0.64))
    return keyed(1.0, (0, READY), (0.32, near), (0.5, touch), (0.66, touch), (1, READY))


_STRUCK = replace(
    READY,
    hips=(0, 0.8, -0.14),
    chest_turn=(-34, -22, 8),
    head_turn=(-18, -32, 0),
    weapon=(-0.28, -0.2, 0.24),
    weapon_turn=(15, -42, 0),
    left_free=1,
    left_hand=(0.55, 0.05, 0.25),
)
_DOUBLED = replace(READY, hips=(0, 0.74, -0.1), chest_turn=(-10, 26, 0), head_turn=(0, 28, 0))
_SITTING = replace(
    LYING,
    hips=(0, 0.2, 0),
    hips_turn=(0, -30, 0),
    chest_turn=(0, -8, 0),
    head_turn=(0, 15, 0),
    left_foot=(0.22, ANKLE_HEIGHT, 0.4),
    left_foot_turn=(12, 0, 0),
    right_foot=(-0.22, ANKLE_HEIGHT, 0.55),
    right_foot_turn=(-10, -25, 0),
    left_hand=(0.42, -0.55, -0.1),
    right_hand=(-0.48, -0.55, 0.05),
)


def _fall() -> Clip:
    toppling = replace(
        _STRUCK.blend(LYING, 0.45),
        hips=(0, 0.52, -0.12),
        right_free=1,
        left_hand=(0.5, 0.35, 0.25),
        right_hand=(-0.55, 0.35, 0.15),
    )
    bounce = replace(LYING, chest_turn=(6, -70, 0), head_turn=(10, -55, 0), right_foot=(-0.25, 0.32, 0.76))
    return keyed(
        1.0, (0, READY), (0.13, _STRUCK), (0.42, toppling), (0.62, LYING), (0.76, bounce), (1, LYING)
    )


ACTIONS = {
    "fire": keyed(0.4, (0, AIMING), (1 / 6, _recoil(AIMING, 1.2)), (1, AIMING)),
    "burst": _burst(),
    "snipe": _aimed_shot(1.4, KNEELING_AIM, 1.2),
    "launch": _aimed_shot(
        1.4, replace(AIMING, hips=(0, 0.74, 0.04), left_foot=(0.22, ANKLE_HEIGHT, 0.36)), 2
    ),
    "throw": _throw(),
    "toss": _toss(),
    "stab": _stab(),
    "bandage": _bandage(),
    "lift": _lift(),
    "signal": _signal(),
    "reload": _reload(),
    "interact": _interact(),
    "hit": keyed(0.6, (0, READY), (0.17, _STRUCK), (0.55, _DOUBLED), (1, READY)),
    "fall": _fall(),
    "rise": keyed(
        1.4, (0, LYING), (0.3, _SITTING), (0.65, replace(CROUCHED, chest_turn=(-10, 35, 0))), (1, READY)
    ),
    "dig": _dig(),
}

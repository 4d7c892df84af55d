"""Looping clips. Fyrox flattens turns under about two degrees, so even breathing is played broadly."""

from dataclasses import replace

from modelling.mesh import Point
from soldiers.clip import Clip, cycle, wave
from soldiers.pose import Pose
from soldiers.skeleton import ANKLE_HEIGHT
from soldiers.stances import AIMING, CROUCHED, DUCKED, KNEELING_AIM, LYING, READY, RELAXED

RUN_SPEED = 4.5
RUN_SECONDS = 0.6
# The share of a stride that a foot spends on the ground.
RUN_CONTACT = 0.3


def _glance(pose: Pose, yaw: float, sink: float = 0) -> Pose:
    """Look aside; the chest and weapon follow part of the way."""

    def turned(turn: Point, share: float) -> Point:
        return turn[0] + yaw * share, turn[1] + sink * 150, turn[2]

    x, y, z = pose.hips
    return replace(
        pose,
        hips=(x + yaw * 0.0006, y - sink, z),
        chest_turn=turned(pose.chest_turn, 0.25),
        head_turn=turned(pose.head_turn, 1),
        weapon_turn=turned(pose.weapon_turn, 0.25),
    )


def _look_around(seconds: float, pose: Pose, yaw: float, sink: float) -> Clip:
    left, right = _glance(pose, yaw), _glance(pose, -yaw)
    return cycle(
        seconds,
        pose,
        _glance(pose, 0, sink),
        left,
        _glance(pose, yaw, sink),
        right,
        _glance(pose, -yaw, sink),
    )


def _swept(yaw: float) -> Pose:
    return replace(
        KNEELING_AIM,
        chest_turn=(-38 + yaw, 9, 0),
        head_turn=(-4 + yaw, 4, 10),
        weapon=(-0.17 + yaw * 0.004, -0.02, 0.24 + yaw * 0.003),
        weapon_turn=(yaw, 0, 0),
    )


def _stride(share: float, x: float) -> tuple[Point, Point]:
    """One foot's place and turn. On the ground it moves back at running speed, so that it does not skate."""
    share %= 1
    reach = RUN_SPEED * RUN_SECONDS * RUN_CONTACT / 2
    if share < RUN_CONTACT:
        t = share / RUN_CONTACT
        return (x, ANKLE_HEIGHT + 0.09 * t**3, reach * (1 - 2 * t) - 0.04), (
            0,
            50 * t**3 - 10 * (1 - t) ** 3,
            0,
        )
    t = (share - RUN_CONTACT) / (1 - RUN_CONTACT)
    lift = 0.09 * (1 - t) + 0.34 * wave(t**0.8 / 2)
    z = -reach * wave(t / 2 + 0.25) - 0.2 * wave(t) - 0.04
    return (x, ANKLE_HEIGHT + lift, z), (0, 50 - 60 * t + 35 * wave(t), 0)


def _run(share: float) -> Pose:
    left, left_turn = _stride(share, 0.13)
    right, right_turn = _stride(share + 0.5, -0.13)
    swing, bounce = wave(share + 0.25), wave(2 * share - 0.55)
    return Pose(
        hips=(0, 0.81 + 0.04 * bounce, 0),
        hips_turn=(-10 * swing, 10, 0),
        chest_turn=(-8 + 11 * swing, 19 - 3 * bounce, 0),
        head_turn=(0, 2, 0),
        left_foot=left,
        left_foot_turn=left_turn,
        right_foot=right,
        right_foot_turn=right_turn,
        weapon=(-0.16 + 0.05 * swing, -0.28, 0.21),
        weapon_turn=(50 + 11 * swing, -25, 0),
    )


_BREATH = replace(AIMING, hips=(0, 0.815, 0.01), weapon=(-0.17, -0.01, 0.24))
_FLINCH = replace(
    DUCKED, hips=(0, 0.35, -0.17), chest_turn=(7, 66, 0), head_turn=(12, 66, 0), left_hand=(0.14, 0.29, 0.3)
)
_STIRRING = replace(LYING, chest_turn=(4, -72, 0), head_turn=(-10, -52, 0), left_foot=(0.24, 0.12, 0.45))
_LADEN = replace(
    READY,
    hips=(0, 0.76, -0.1),
    hips_turn=(0, 16, 0),
    chest_turn=(0, 40, 0),
    head_turn=(0, 8, 0),
    weapon=(0.36, -0.45, -0.2),
    weapon_turn=(10, 8, 0),
    right_free=1,
    right_hand=(-0.3, 0.22, 0.02),
)
_SAGGING = replace(_LADEN, hips=(0.02, 0.71, -0.12), chest_turn=(4, 47, 4), head_turn=(0, 22, 0))
_HANDS_UP = replace(
    RELAXED,
    head_turn=(0, 10, 0),
    dropped=1,
    left_free=1,
    right_free=1,
    left_hand=(0.52, 0.52, 0.08),
    right_hand=(-0.52, 0.52, 0.08),
)
_HANDS_HIGHER = replace(_HANDS_UP, left_hand=(0.47, 0.61, 0.05), right_hand=(-0.47, 0.61, 0.05))
_COWERING = replace(
    DUCKED,
    hips=(0, 0.36, -0.26),
    hips_turn=(0, 50, 0),
    chest_turn=(0, 84, 0),
    head_turn=(0, 80, 0),
    left_foot=(0.19, 0.17, -0.42),
    left_foot_turn=(8, 75, 0),
    right_foot=(-0.19, 0.17, -0.42),
    right_foot_turn=(-8, 75, 0),
    dropped=1,
    right_free=1,
    left_hand=(0.17, 0.21, 0.38),
    right_hand=(-0.17, 0.21, 0.38),
)


_SEATED = replace(
    RELAXED,
    hips=(0, 0.47, 0),
    chest_turn=(0, 6, 0),
    left_foot=(0.16, ANKLE_HEIGHT, 0.38),
    left_foot_turn=(6, 0, 0),
    right_foot=(-0.16, ANKLE_HEIGHT, 0.38),
    right_foot_turn=(-6, 0, 0),
    # Upright, to keep clear of the men beside him.
    weapon=(-0.06, -0.36, 0.3),
    weapon_turn=(50, -74, 0),
)


def _shudder(yaw: float) -> Pose:
    return replace(_COWERING, hips=(0, 0.34, -0.27), chest_turn=(yaw, 88, 0), head_turn=(yaw * 1.5, 86, 0))


LOOPS = {
    "idle": _look_around(4.2, READY, 28, 0.03),
    "calm": _look_around(6.0, RELAXED, 40, 0.015),
    "crouch": _look_around(4.2, CROUCHED, 30, 0.03),
    "duck": cycle(1.6, DUCKED, _FLINCH, DUCKED, replace(DUCKED, head_turn=(-20, 38, 0))),
    "watch": cycle(4.2, KNEELING_AIM, _swept(22), _swept(22), KNEELING_AIM, _swept(-22), _swept(-22)),
    "run": Clip(RUN_SECONDS, _run),
    "aim": cycle(2.0, AIMING, _BREATH),
    "downed": cycle(3.6, LYING, _STIRRING, replace(_STIRRING, right_hand=(-0.4, 0.55, 0.1)), LYING),
    "carry": cycle(1.8, _LADEN, _SAGGING),
    "ride": _look_around(4.2, _SEATED, 30, 0.02),
    "surrender": cycle(4.0, _HANDS_UP, _glance(_HANDS_HIGHER, 22), _HANDS_UP, _glance(_HANDS_HIGHER, -22)),
    "cower": cycle(1.2, _COWERING, _shudder(5), _shudder(-5), _COWERING, _shudder(-4), _shudder(4)),
}

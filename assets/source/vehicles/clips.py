"""The vehicles' clips. Fyrox flattens turns under about two degrees, so whatever shakes is shifted."""

import math
from collections.abc import Callable
from typing import NamedTuple

from mathutils import Vector

from soldiers.actions import BURST_SHOTS
from soldiers.clip import wave
from vehicles.parts import LINK
from vehicles.rig import Move, Pose, Vehicle

# In one `run`. Two turns bring a quaternion back to where it began.
TURNS, LINKS = 2, 9


class Clip(NamedTuple):
    seconds: float
    pose_at: Callable[[float], Pose]
    # The shares of its length at which something snaps back, and needs a key just before.
    snaps: tuple[float, ...] = ()


def _kick(since: float, peak: float) -> float:
    """Rises to 1 at `peak`, and dies away."""
    return since / peak * math.exp(1 - since / peak) if since > 0 else 0


def _idle(share: float) -> Pose:
    return {
        "hull": Move((0.004 * wave(share * 9), 0.011 * wave(share * 18), 0)),
        "gunner": Move(turn=(9 * wave(share), 0, 0)),
    }


def _run(v: Vehicle, share: float) -> Pose:
    axles = {name: Move(turn=(0, 360 * TURNS * share, 0)) for name in v.nodes if name.startswith("axle-")}
    bounce = 0.035 if v.role == "jeep" else 0.02
    return axles | {
        "cleats": Move((0, 0, LINK * (round(share * LINKS, 6) % 1))),
        "hull": Move((0, 0.02 + bounce * wave(share * 3), 0), (0, 2.4 * wave(share * 2), 2.2 * wave(share))),
        "driver": Move(turn=(0, -5 * wave(share * 2), 0)),
        "gunner": Move(turn=(0, -5 * wave(share * 2), 0)),
    }


def _shots(seconds: float, count: int) -> Clip:
    """In step with the soldiers' `burst`, and so with its sound."""

    def pose_at(share: float) -> Pose:
        shot, since = divmod(round(share * seconds * 30), 4)
        force = (0, 1, 0.5, 0.15)[since] if shot < count else 0
        return {
            "gun": Move((0, 0, -0.09 * force), (3 * force * (-1) ** shot, -4 * force, 0)),
            "gunner": Move(turn=(0, -8 * force, 0)),
            "hull": Move((0, -0.012 * force, 0)),
        }

    return Clip(seconds, pose_at)


def _cannon(share: float) -> Pose:
    rock = wave(share * 1.5) * (1 - share) ** 2
    return {
        "barrel": Move((0, 0, -0.42 * min(share * 15, 1) * (1 - share) ** 2)),
        "hull": Move((0, 0, -0.1 * rock), (0, -8 * rock, 0)),
        "gunner": Move((0, -0.14 * _kick(share, 0.15) * (1 - share), 0)),
    }


def _hit(share: float) -> Pose:
    rock, duck = wave(share * 2) * (1 - share), _kick(share, 0.25) * (1 - share)
    return {
        "hull": Move((0.05 * rock, 0, 0), (0, -3 * rock, -6 * rock)),
        "driver": Move(turn=(0, 30 * duck, 0)),
        "gunner": Move((0, -0.2 * duck, 0), (0, 20 * duck, 0)),
    }


def wrecked(v: Vehicle) -> Pose:
    pose = {
        "chassis": Move((0, -0.13, 0), (3, 0, 4)),
        "hull": Move((0, -0.08, -0.03), (-3, 3, 4)),
        "driver": Move((0, -0.12, 0), (0, 50, 20)),
    }
    if v.role == "tank":
        return pose | {
            "ring": Move((0.1, 0.06, -0.12), (42, 4, -7)),
            "barrel": Move(turn=(0, 13, 0)),
            "gun": Move(turn=(-30, -35, 0)),
            "gunner": Move((0, -0.7, 0)),
        }
    return pose | {
        "ring": Move(turn=(60, -6, 14)),
        "gun": Move(turn=(0, 30, 20)),
        "gunner": Move((0, -0.55, 0), (0, 55, 0)),
    }


def _fall(v: Vehicle, share: float) -> Pose:
    """It is thrown up, comes down askew, and bounces once."""
    t = min(share / 0.55, 1)
    eased = t * t * (3 - 2 * t)
    hop = 0.35 * wave(t / 2) + 0.06 * wave(min(max(share - 0.55, 0) / 0.25, 1) / 2)
    return {
        name: Move(
            Vector(shift) * eased + Vector((0, hop if name in ("chassis", "ring") else 0, 0)),
            Vector(turn) * eased,
        )
        for name, (shift, turn) in wrecked(v).items()
    }


def clips(v: Vehicle) -> dict[str, Clip]:
    return {
        "idle": Clip(2.4, _idle),
        "run": Clip(1.2, lambda share: _run(v, share), tuple((link + 1) / LINKS for link in range(LINKS))),
        "fire": _shots(0.4, 3),
        "burst": _shots(1.0, BURST_SHOTS),
        "hit": Clip(0.6, _hit),
        "fall": Clip(1.0, lambda share: _fall(v, share)),
        "downed": Clip(0.2, lambda _share: wrecked(v)),
    } | ({"cannon": Clip(1.0, _cannon)} if "barrel" in v.nodes else {})

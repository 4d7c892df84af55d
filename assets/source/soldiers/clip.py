"""Clips, and the two ways to time them."""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from soldiers.pose import Pose


class Clip(NamedTuple):
    seconds: float
    # The pose at a share, from 0 to 1, of the clip's length.
    pose_at: Callable[[float], Pose]


def keyed(seconds: float, *keys: tuple[float, Pose]) -> Clip:
    """Ease between poses, each set at a share of the clip's length."""

    def pose_at(share: float) -> Pose:
        for (start, before), (end, after) in pairwise(keys):
            if share <= end:
                t = (share - start) / (end - start)
                return before.blend(after, t * t * (3 - 2 * t))
        return keys[-1][1]

    return Clip(seconds, pose_at)


def cycle(seconds: float, *poses: Pose) -> Clip:
    """Ease through evenly spaced poses and back to the first."""
    return keyed(seconds, *((index / len(poses), pose) for index, pose in enumerate((*poses, poses[0]))))


def wave(share: float) -> float:
    return math.sin(math.tau * share)

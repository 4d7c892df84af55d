"""A Norman cow, with a clip for each thing that its brain can have it do."""

from collections.abc import Callable
from contextlib import AbstractContextManager

from mathutils import Vector

from modelling import palette as c
from modelling.glb import Glb, Rows
from modelling.mesh import Mesh, Point, rotation, slab
from paths import MODELS
from soldiers.clip import wave
from soldiers.skeleton import Bone

BUDGET = 700
KEYS = 16
HIDE, PATCH = c.WHITE, c.WALNUT - 1
HIP, KNEE = 0.86, 0.42
# Each leg's joint, and how far through a stride it is at a walk.
LEGS = {
    "fore-left": (0.25, 0.52, 0.25),
    "fore-right": (-0.25, 0.52, 0.75),
    "hind-left": (0.25, -0.62, 0.0),
    "hind-right": (-0.25, -0.62, 0.5),
}
BONES = {
    "trunk": Bone(None, (0, 1.0, 0)),
    "neck": Bone("trunk", (0, 1.08, 0.62)),
    "head": Bone("neck", (0, 1.3, 1.1)),
    "tail": Bone("trunk", (0, 1.33, -0.9)),
    **{leg: Bone("trunk", (x, HIP, z)) for leg, (x, z, _) in LEGS.items()},
    **{f"{leg}-shank": Bone(leg, (x, KNEE, z)) for leg, (x, z, _) in LEGS.items()},
}

# How far the trunk is raised, and the yaw, pitch and roll of the bones that are turned.
Pose = tuple[float, dict[str, tuple[float, float, float]]]


def _on(m: Mesh, bone: str) -> AbstractContextManager[None]:
    return m.at(BONES[bone].joint, bone=bone)


def _hoop(z: float, width: float, height: float, y: float = 0) -> list[Point]:
    return [(x, y + up, z) for x, _, up in slab(0, width, height, 0.27)]


def _piebald(centre: Vector, _normal: Vector) -> int:
    patches = (
        (0.3, 1.25, 0.3, 0.36),
        (-0.3, 1.2, -0.5, 0.38),
        (0.35, 1.1, -0.75, 0.3),
        (-0.4, 0.9, 0.45, 0.3),
    )
    return PATCH if any((centre - Vector(patch[:3])).length < patch[3] for patch in patches) else HIDE


def _cow() -> Mesh:
    m = Mesh("cow")
    with _on(m, "trunk"):
        girths = [(-0.92, 0.5, 0.5, 0.1), (-0.72, 0.72, 0.72, 0.04), (-0.38, 0.8, 0.78, -0.02)]
        girths += [
            (-0.05, 0.88, 0.82, -0.05),
            (0.28, 0.8, 0.8, -0.02),
            (0.58, 0.7, 0.78, 0.02),
            (0.78, 0.46, 0.56, 0.04),
        ]
        m.loft([_hoop(*girth) for girth in girths], _piebald)
        m.blob((0, -0.42, -0.42), (0.18, 0.15, 0.2), c.SKIN + 1, rough=0)
    with _on(m, "neck"):
        m.loft([_hoop(-0.08, 0.44, 0.58), _hoop(0.54, 0.28, 0.36, 0.2)], PATCH)
    with _on(m, "head"):
        skull = [
            (-0.08, 0.28, 0.3, 0.02),
            (0.12, 0.36, 0.38, 0.0),
            (0.36, 0.25, 0.25, -0.12),
            (0.48, 0.26, 0.21, -0.17),
        ]
        m.loft([_hoop(*ring) for ring in skull], [PATCH, HIDE, c.SKIN])
        for _ in m.mirrored():
            m.box((0.15, 0.02, 0.2), (0.05, 0.07, 0.07), c.BLACK)
            m.beam((0.14, 0.06, 0.0), (0.36, 0.03, -0.03), 0.05, 0.12, PATCH - 1)
            m.tube((0.1, 0.14, 0.05), (0.25, 0.31, 0.1), 0.04, c.LIMESTONE, sides=4, taper=0.2)
    with _on(m, "tail"):
        m.tube((0, 0, 0), (0, -0.55, -0.08), 0.035, HIDE - 1, sides=4)
        m.tube((0, -0.55, -0.08), (0, -0.78, -0.08), 0.07, PATCH - 1, sides=4, taper=0.3)
    for leg in LEGS:
        with _on(m, leg):
            m.loft([slab(0.1, 0.22, 0.34, 0), slab(KNEE - HIP - 0.03, 0.14, 0.16, 0)], HIDE - 1)
        with _on(m, f"{leg}-shank"):
            rings = [slab(y, size, size, 0) for y, size in ((0.03, 0.13), (0.09 - KNEE, 0.11), (-KNEE, 0.15))]
            m.loft(rings, [HIDE - 1, c.SOOT])
    return m


def _idle(t: float) -> Pose:
    return 0, {"neck": (7 * wave(t), 0, 0), "head": (5 * wave(t), 4, 0), "tail": (0, 0, 16 * wave(2 * t))}


def _graze(t: float) -> Pose:
    head = {"neck": (8 * wave(t), 78, 0), "head": (0, -22 + 6 * wave(3 * t), 0)}
    return -0.02, _idle(t)[1] | head | {"trunk": (0, 4, 0)}


def _stride(
    t: float, swing: float, phase_of: Callable[[str], float]
) -> dict[str, tuple[float, float, float]]:
    turns: dict[str, tuple[float, float, float]] = {}
    for leg in LEGS:
        turns[leg] = (0, swing * wave(t + phase_of(leg)), 0)
        # The knee bends while the leg comes forward.
        turns[f"{leg}-shank"] = (0, 1.8 * swing * max(0, -wave(t + phase_of(leg) + 0.25)), 0)
    return turns


def _walk(t: float) -> Pose:
    sway = {"neck": (0, 14 + 4 * wave(2 * t), 0), "tail": (0, 5, 10 * wave(t))}
    return 0.012 * wave(2 * t) - 0.02, _stride(t, 20, lambda leg: LEGS[leg][2]) | sway


def _run(t: float) -> Pose:
    legs = _stride(t, 38, lambda leg: 0.45 * leg.startswith("fore") + 0.1 * leg.endswith("left"))
    return 0.07 * wave(t) - 0.02, legs | {
        "trunk": (0, 6 * wave(t), 0),
        "neck": (0, -8, 0),
        "tail": (0, 95, 0),
    }


def _rest(t: float) -> Pose:
    turns = _idle(t)[1] | {"trunk": (0, 0, 7), "tail": (0, 55, 14 * wave(t))}
    for leg in LEGS:
        fore = leg.startswith("fore")
        turns |= {leg: (0, -62 if fore else 62, 0), f"{leg}-shank": (0, 150 if fore else -150, 0)}
    return -0.57, turns


CLIPS = {
    "idle": (4.0, _idle),
    "graze": (4.0, _graze),
    "walk": (1.3, _walk),
    "run": (0.55, _run),
    "rest": (6.0, _rest),
}


def _xyzw(angles: tuple[float, float, float]) -> tuple[float, ...]:
    turn = rotation(*angles)
    return turn.x, turn.y, turn.z, turn.w


def build() -> None:
    mesh, glb = _cow(), Glb()
    if len(mesh.triangles) >= BUDGET:
        raise ValueError(f"cow: {len(mesh.triangles)} triangles, but the budget is under {BUDGET}")
    glb.mesh_node(mesh, list(BONES))
    nodes: dict[str, int] = {}
    for name, (parent, joint) in BONES.items():
        offset = Vector(joint) - Vector(BONES[parent].joint if parent else (0, 0, 0))
        nodes[name] = glb.bone_node(name, nodes.get(parent or ""), offset, (0, 0, 0, 1))
    glb.skin({node: BONES[name].joint for name, node in nodes.items()})
    for clip, (seconds, pose_at) in CLIPS.items():
        poses = [pose_at(key / KEYS) for key in range(KEYS + 1)]
        tracks: dict[tuple[int, str], Rows] = {
            (node, "rotation"): [_xyzw(turns.get(name, (0, 0, 0))) for _, turns in poses]
            for name, node in nodes.items()
        }
        tracks[nodes["trunk"], "translation"] = [(0, BONES["trunk"].joint[1] + lift, 0) for lift, _ in poses]
        glb.animation(clip, [seconds * key / KEYS for key in range(KEYS + 1)], tracks)
    glb.save(MODELS / "animals/cow.glb")
    print(f"cow: {len(mesh.triangles)} triangles")

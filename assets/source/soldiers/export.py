"""Bake the clips and write one model per side."""

from mathutils import Quaternion

from modelling.glb import Glb, Rows
from paths import MODELS
from soldiers.actions import ACTIONS
from soldiers.body import ALLIES, AXIS, Uniform, body
from soldiers.clip import Clip
from soldiers.kits import kits
from soldiers.loops import LOOPS
from soldiers.pose import solve
from soldiers.skeleton import BONES
from soldiers.stances import READY
from soldiers.weapons import weapons

FRAME_RATE = 30
BUDGET = 1500
TRANSLATED = ("hips", "weapon")


def xyzw(turns: list[Quaternion]) -> Rows:
    """Fyrox interpolates each component alone, so neighbouring keys must not differ in sign."""
    rows, previous = [], Quaternion()
    for turn in turns:
        previous = turn if turn.dot(previous) >= 0 else -turn
        rows.append((previous.x, previous.y, previous.z, previous.w))
    return rows


def _bake(glb: Glb, nodes: dict[str, int], name: str, clip: Clip) -> None:
    count = round(clip.seconds * FRAME_RATE)
    frames = [solve(clip.pose_at(frame / count)) for frame in range(count + 1)]
    tracks = {(node, "rotation"): xyzw([frame[bone][1] for frame in frames]) for bone, node in nodes.items()}
    for bone in TRANSLATED:
        tracks[nodes[bone], "translation"] = [frame[bone][0] for frame in frames]
    glb.animation(name, [frame / FRAME_RATE for frame in range(count + 1)], tracks)


def _export(uniform: Uniform) -> None:
    slots = [[body(uniform)], kits(uniform), weapons(uniform)]
    heaviest = sum(max(len(mesh.triangles) for mesh in slot) for slot in slots)
    if heaviest >= BUDGET:
        raise ValueError(f"{uniform.name}: {heaviest} triangles, but the budget is under {BUDGET}")
    glb = Glb()
    for slot in slots:
        for mesh in slot:
            glb.mesh_node(mesh, list(BONES))
    nodes: dict[str, int] = {}
    # The nodes rest in a real pose, for viewers that play no clip.
    for bone, (position, turn) in solve(READY).items():
        nodes[bone] = glb.bone_node(bone, nodes.get(BONES[bone].parent or ""), position, xyzw([turn])[0])
    glb.skin({node: BONES[bone].joint for bone, node in nodes.items()})
    for name, clip in (LOOPS | ACTIONS).items():
        _bake(glb, nodes, name, clip)
    glb.save(MODELS / "soldiers" / f"{uniform.name}.glb")
    print(f"{uniform.name}: at most {heaviest} triangles")


def build() -> None:
    for uniform in (ALLIES, AXIS):
        _export(uniform)

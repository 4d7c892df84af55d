"""Bake the clips and write one model for each side and class, beside the soldiers'."""

from modelling.glb import Glb, Rows
from paths import MODELS
from props.catalogue import TILE, VEHICLE
from soldiers.export import FRAME_RATE, xyzw
from vehicles.clips import Clip, clips
from vehicles.fleet import fleet
from vehicles.rig import FIGURE_SCALE, Vehicle

INSTANT = 0.001


def _bake(glb: Glb, v: Vehicle, nodes: dict[str, int], name: str, clip: Clip) -> None:
    count = round(clip.seconds * FRAME_RATE)
    shares = sorted([frame / count for frame in range(count + 1)] + [snap - INSTANT for snap in clip.snaps])
    poses = [clip.pose_at(share) for share in shares]
    tracks: dict[tuple[int, str], Rows] = {}
    for bone, node in nodes.items():
        positions, turns = zip(*(v.local(bone, pose) for pose in poses), strict=True)
        tracks[node, "translation"], tracks[node, "rotation"] = positions, xyzw(list(turns))
    glb.animation(name, [share * clip.seconds for share in shares], tracks)


def _check(v: Vehicle, name: str) -> None:
    if len(v.triangles) >= VEHICLE:
        raise ValueError(f"{name}: {len(v.triangles)} triangles, but the budget is under {VEHICLE}")
    corners = (corner for t in v.triangles if t.bone not in ("barrel", "gun") for corner in t.corners)
    reach = FIGURE_SCALE * max(max(abs(corner.x), abs(corner.z)) for corner in corners)
    if reach > TILE:
        raise ValueError(f"{name} reaches {reach:.2f} m as it is drawn, but its footprint ends at {TILE}")


def build() -> None:
    for v in fleet():
        name = f"{v.side}-{v.role}"
        _check(v, name)
        glb = Glb()
        glb.mesh_node(v, list(v.nodes))
        nodes: dict[str, int] = {}
        for bone, node in v.nodes.items():
            position, turn = v.local(bone, {})
            nodes[bone] = glb.bone_node(
                bone, nodes.get(node.parent or ""), position, xyzw([turn])[0], node.scale
            )
        glb.skin({node: v.nodes[bone].joint for bone, node in nodes.items()})
        # Every clip keys whatever any of them moves, so that none leaves a part out of place for the next.
        moved = {bone for clip in clips(v).values() for bone in clip.pose_at(0)}
        for clip_name, clip in clips(v).items():
            _bake(glb, v, {bone: node for bone, node in nodes.items() if bone in moved}, clip_name, clip)
        glb.save(MODELS / "soldiers" / f"{name}.glb")
        print(f"{name}: {len(v.triangles)} triangles")

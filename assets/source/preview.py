"""Render a contact sheet of the built models with Blender. Faces seen from behind show in magenta."""

import argparse
import math
from pathlib import Path

import bpy
from mathutils import Matrix, Vector

from paths import MODELS
from soldiers.kits import LOADOUTS

MARGIN = 0.25


def _frozen(path: Path, parts: list[str], clip: str = "", share: float = 0) -> list[bpy.types.Mesh]:
    """Static copies of a model's parts, posed at a share of a clip's length."""
    scene = bpy.data.scenes.get(path.stem)
    if scene is None:
        scene = bpy.context.window.scene = bpy.data.scenes.new(path.stem)
        bpy.ops.import_scene.gltf(filepath=str(path))
    bpy.context.window.scene = scene
    objects = {item.name.split(".")[0]: item for item in scene.objects}
    if clip:
        animation = objects["body"].parent.animation_data
        strip = next(track for track in animation.nla_tracks if track.name.split(".")[0] == clip).strips[0]
        animation.action, animation.action_slot = strip.action, strip.action_slot
        subframe, frame = math.modf(strip.action.frame_range[1] * share)
        scene.frame_set(int(frame), subframe=subframe)
    graph = bpy.context.evaluated_depsgraph_get()
    meshes = [bpy.data.meshes.new_from_object(objects[part].evaluated_get(graph)) for part in parts]
    if leaf := objects.get("leaf"):
        meshes.append(leaf.data.copy())
        meshes[-1].transform(leaf.matrix_world)
    return meshes


def _subject(name: str) -> list[bpy.types.Mesh]:
    if ":" not in name:
        return _frozen(next(MODELS.glob(f"*/{name}.glb")), [name])
    side, role, clip, share = name.split(":")
    if role not in LOADOUTS:
        return _frozen(MODELS / "soldiers" / f"{side}-{role}.glb", ["body"], clip, float(share))
    parts = ["body", f"kit-{role}", f"weapon-{LOADOUTS[role]}"]
    return _frozen(MODELS / "soldiers" / f"{side}.glb", parts, clip, float(share))


def _material() -> bpy.types.Material:
    material = bpy.data.materials.new("preview")
    material.use_nodes = True
    nodes, link = material.node_tree.nodes, material.node_tree.links.new
    kinds = ("TexImage", "NewGeometry", "MixRGB", "BsdfDiffuse")
    image, geometry, mix, surface = (nodes.new(f"ShaderNode{kind}") for kind in kinds)
    image.image = bpy.data.images.load(str(MODELS / "palette.png"))
    mix.inputs[2].default_value = (1, 0, 1, 1)
    link(geometry.outputs["Backfacing"], mix.inputs[0])
    link(image.outputs[0], mix.inputs[1])
    link(mix.outputs[0], surface.inputs[0])
    link(surface.outputs[0], nodes["Material Output"].inputs[0])
    return material


def _stage(scene: bpy.types.Scene) -> None:
    bpy.context.window.scene = scene
    bpy.ops.mesh.primitive_plane_add(size=500)
    grass = bpy.data.materials.new("grass")
    grass.diffuse_color, grass.specular_intensity = (0.17, 0.26, 0.07, 1), 0
    bpy.context.object.data.materials.append(grass)
    bpy.ops.object.light_add(type="SUN", rotation=(0.75, 0, -0.8))
    bpy.context.object.data.energy, bpy.context.object.data.color = 2.8, (1, 0.95, 0.85)
    scene.world = bpy.data.worlds.new("sky")
    scene.world.color = (0.4, 0.43, 0.5)
    scene.render.engine = "CYCLES"
    scene.cycles.samples, scene.cycles.max_bounces, scene.cycles.use_denoising = 6, 0, False
    scene.view_settings.view_transform = "Standard"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("subjects", nargs="+", help="a prop's name, or SIDE:CLASS:CLIP:SHARE for a unit")
    parser.add_argument("--columns", type=int, default=6)
    parser.add_argument("--yaw", type=float, default=-30)
    parser.add_argument("--pitch", type=float, default=50)
    parser.add_argument("--width", type=int, default=1200, help="in pixels")
    options = parser.parse_args()

    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene, material = bpy.context.scene, _material()
    turn = Matrix.Rotation(math.radians(options.yaw), 4, "Z")
    view = Matrix.Rotation(math.radians(90 - options.pitch), 4, "X")
    subjects = [_subject(name) for name in options.subjects]
    on_screen = view.inverted() @ turn
    points = [on_screen @ vertex.co for meshes in subjects for mesh in meshes for vertex in mesh.vertices]
    low, high = (Vector([pick(point[axis] for point in points) for axis in (0, 1)]) for pick in (min, max))
    cell = high - low + Vector((MARGIN, MARGIN))
    for index, meshes in enumerate(subjects):
        row, column = divmod(index, options.columns)
        place = (column * cell.x, -row * cell.y / math.sin(math.radians(options.pitch)), 0)
        for mesh in meshes:
            mesh.materials[0] = material
            item = bpy.data.objects.new("subject", mesh)
            item.matrix_world = Matrix.Translation(place) @ turn
            scene.collection.objects.link(item)

    _stage(scene)
    size = Vector((options.columns * cell.x, math.ceil(len(subjects) / options.columns) * cell.y))
    centre = (low + high) / 2 + (size - cell) * Vector((0.5, -0.5))
    bpy.ops.object.camera_add()
    scene.camera = bpy.context.object
    scene.camera.matrix_world = view @ Matrix.Translation((centre.x, centre.y, 150))
    scene.camera.data.type, scene.camera.data.ortho_scale = "ORTHO", max(size)
    scene.render.resolution_x, scene.render.resolution_y = (
        options.width,
        round(options.width * size.y / size.x),
    )
    scene.render.filepath = str(options.output)
    bpy.ops.render.render(write_still=True)


if __name__ == "__main__":
    main()

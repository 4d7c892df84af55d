"""Build every prop, hold it to its footprint and budget, and write it."""

import importlib
import pkgutil

import props
from modelling.glb import Glb
from modelling.mesh import Mesh, Triangle
from paths import MODELS
from props.catalogue import PROPS, Prop


def _is_buried(triangle: Triangle) -> bool:
    top = max(corner.y for corner in triangle.corners)
    return top < -0.001 or (top < 0.02 and triangle.normal.y < -0.9)


def _faults(mesh: Mesh, prop: Prop) -> list[str]:
    faults = []
    if len(mesh.triangles) >= prop.budget:
        faults.append(
            f"{mesh.name} has {len(mesh.triangles)} triangles, but its budget is under {prop.budget}"
        )
    for axis, limit in zip("xz", prop.footprint, strict=True):
        reach = max(abs(getattr(corner, axis)) for triangle in mesh.triangles for corner in triangle.corners)
        if reach > limit / 2 + 0.001:
            faults.append(
                f"{mesh.name} reaches {reach:.2f} m along {axis}, but its footprint ends at {limit / 2}"
            )
    return faults


def build() -> None:
    for module in pkgutil.iter_modules(props.__path__):
        importlib.import_module(f"props.{module.name}")
    faults = []
    for name, prop in PROPS.items():
        mesh = Mesh(name)
        prop.builder(mesh)
        if prop.folder == "props" and not prop.underside:
            mesh.triangles = [triangle for triangle in mesh.triangles if not _is_buried(triangle)]
        faults += _faults(mesh, prop)
        print(f"{name}: {len(mesh.triangles)} triangles")
        glb, parts = Glb(prop.glows), [mesh.detach(bone) for bone in mesh.pivots]
        glb.mesh_node(mesh)
        for part in parts:
            glb.mesh_node(part, at=mesh.pivots[part.name])
        glb.save(MODELS / prop.folder / f"{name}.glb")
    if faults:
        raise SystemExit("\n".join(faults))

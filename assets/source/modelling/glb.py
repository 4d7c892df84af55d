"""A small binary glTF writer that emits exactly what Fyrox imports well."""

import json
import struct
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from modelling import palette
from modelling.mesh import Mesh
from paths import write

FLOAT, UNSIGNED_SHORT = 5126, 5123
VERTICES, INDICES = 34962, 34963
NEAREST = 9728
SHAPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}

Rows = Sequence[Sequence[float]]


def _rounded(values: Sequence[float]) -> tuple[float, ...]:
    """Drop floating-point noise, and the sign of zero, so that equal vertices merge."""
    return tuple(round(value, 5) + 0.0 for value in values)


class Glb:
    def __init__(self, glows: bool = False) -> None:
        self._buffer = bytearray()
        self._accessors: dict[tuple[bytes, int, int | None], int] = {}
        self._document: dict[str, Any] = {"asset": {"version": "2.0", "generator": "Bocage"}, "scene": 0}
        image = self._add(
            "images", name="palette", mimeType="image/png", bufferView=self._view(palette.png())
        )
        sampler = self._add("samplers", magFilter=NEAREST, minFilter=NEAREST)
        texture = self._add("textures", source=image, sampler=sampler)
        surface = {"baseColorTexture": {"index": texture}, "metallicFactor": 0, "roughnessFactor": 1}
        emission = {"emissiveTexture": {"index": texture}, "emissiveFactor": [1, 1, 1]} if glows else {}
        self._add("materials", name="palette", pbrMetallicRoughness=surface, **emission)

    def _add(self, table: str, **fields: object) -> int:
        entries = self._document.setdefault(table, [])
        entries.append({key: value for key, value in fields.items() if value is not None})
        return len(entries) - 1

    def _view(self, data: bytes, target: int | None = None) -> int:
        offset = len(self._buffer)
        self._buffer += data + bytes(-len(data) % 4)
        return self._add("bufferViews", buffer=0, byteOffset=offset, byteLength=len(data), target=target)

    def _accessor(self, rows: Rows, kind: int = FLOAT, target: int | None = None) -> int:
        width = len(rows[0])
        layout = struct.Struct(f"<{width}{'f' if kind == FLOAT else 'H'}")
        data = b"".join(layout.pack(*row) for row in rows)
        key = data, width, target
        if key not in self._accessors:
            columns = list(zip(*layout.iter_unpack(data), strict=True))
            self._accessors[key] = self._add(
                "accessors",
                bufferView=self._view(data, target),
                componentType=kind,
                count=len(rows),
                type=SHAPES[width],
                min=[min(column) for column in columns],
                max=[max(column) for column in columns],
            )
        return self._accessors[key]

    def mesh_node(self, mesh: Mesh, bones: Sequence[str] = (), at: Sequence[float] = ()) -> int:
        """Add a node with its own mesh, rigidly weighted to the first skin if `bones` names its joints."""
        vertices: dict[tuple[Any, ...], int] = {}
        indices = []
        for triangle in mesh.triangles:
            # Fyrox would derive tangents from the UVs, which have no area here, so supply some.
            tangent = (*_rounded(triangle.normal.orthogonal().normalized()), 1.0)
            shared = _rounded(triangle.normal), tangent, palette.uv(triangle.colour), triangle.bone
            for corner in triangle.corners:
                indices.append([vertices.setdefault((_rounded(corner), *shared), len(vertices))])
        *columns, owners = zip(*vertices, strict=True)
        attributes = {
            name: self._accessor(rows, FLOAT, VERTICES)
            for name, rows in zip(("POSITION", "NORMAL", "TANGENT", "TEXCOORD_0"), columns, strict=True)
        }
        if bones:
            joints = [(bones.index(owner), 0, 0, 0) for owner in owners]
            attributes["JOINTS_0"] = self._accessor(joints, UNSIGNED_SHORT, VERTICES)
            attributes["WEIGHTS_0"] = self._accessor([(1, 0, 0, 0)] * len(owners), FLOAT, VERTICES)
        primitive = {
            "attributes": attributes,
            "indices": self._accessor(indices, UNSIGNED_SHORT, INDICES),
            "material": 0,
        }
        index = self._add("meshes", name=mesh.name, primitives=[primitive])
        translation = _rounded(at) if at else None
        return self._add(
            "nodes", name=mesh.name, mesh=index, skin=0 if bones else None, translation=translation
        )

    def bone_node(
        self,
        name: str,
        parent: int | None,
        translation: Sequence[float],
        rotation: Sequence[float],
        scale: float = 1,
    ) -> int:
        size = None if scale == 1 else [scale] * 3
        node = self._add(
            "nodes", name=name, translation=_rounded(translation), rotation=_rounded(rotation), scale=size
        )
        if parent is not None:
            self._document["nodes"][parent].setdefault("children", []).append(node)
        return node

    def skin(self, joints: Mapping[int, Sequence[float]]) -> None:
        """Add the skin, given each joint's node and where it stood, unrotated, while modelling."""
        inverses = [(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1) for x, y, z in joints.values()]
        self._add("skins", name="skeleton", joints=list(joints), inverseBindMatrices=self._accessor(inverses))

    def animation(self, name: str, times: Sequence[float], tracks: Mapping[tuple[int, str], Rows]) -> None:
        """Add a clip, given the values at `times` of each (node, property)."""
        clock = self._accessor([(time,) for time in times])
        samplers = [
            {
                "input": clock,
                "output": self._accessor([_rounded(row) for row in rows]),
                "interpolation": "LINEAR",
            }
            for rows in tracks.values()
        ]
        channels = [
            {"sampler": i, "target": {"node": node, "path": path}} for i, (node, path) in enumerate(tracks)
        ]
        self._add("animations", name=name, samplers=samplers, channels=channels)

    def save(self, path: Path) -> None:
        nodes = self._document["nodes"]
        children = {child for node in nodes for child in node.get("children", ())}
        scenes = [{"nodes": [index for index in range(len(nodes)) if index not in children]}]
        document = self._document | {"scenes": scenes, "buffers": [{"byteLength": len(self._buffer)}]}
        text = json.dumps(document, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self._buffer), b"BIN") + self._buffer
        write(path, struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)

"""A vehicle's mesh, with the nodes that move it and those that the game looks for."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from mathutils import Matrix, Quaternion, Vector

from modelling import palette as c
from modelling.mesh import ORIGIN, Mesh, Point, Triangle, rotation
from soldiers.body import Uniform

# The game draws every figure this much larger than it is modelled.
FIGURE_SCALE = 1.2
# Crew and riders are smaller than men on foot, or eight would not fit in a half-track.
CREW_SCALE = 0.75
CREW = ("driver", "gunner")


class Node(NamedTuple):
    parent: str | None
    # In the model's axes, at rest.
    joint: Point
    yaw: float = 0
    scale: float = 1


class Move(NamedTuple):
    """A node's departure from rest. `turn` is (yaw, pitch, roll)."""

    shift: Point = ORIGIN
    turn: Point = ORIGIN


Pose = Mapping[str, Move]


class Vehicle(Mesh):
    """The `chassis` carries the wheels and the sprung `hull`, which carries the rest."""

    def __init__(self, role: str, uniform: Uniform) -> None:
        super().__init__("body")
        self.role, self.side, self.uniform = role, uniform.name, uniform
        self.paint = c.ZINC - 1 if uniform.flared else c.OLIVE
        self.dark = c.STEEL + 1 if uniform.flared else c.OLIVE - 2
        self.marking = c.YELLOW if uniform.flared else c.WHITE
        self.nodes = {"chassis": Node(None, ORIGIN), "hull": Node("chassis", (0, 0.6, 0))}

    @contextmanager
    def part(self, name: str, parent: str, joint: Point) -> Iterator[None]:
        """Build what moves with a new node, still in the model's axes."""
        self.nodes[name] = Node(parent, joint)
        with self.at(bone=name):
            yield

    @contextmanager
    def turret(self, joint: Point) -> Iterator[None]:
        """The game turns the `turret`, so clips move the `ring` under it."""
        self.nodes["ring"] = Node("hull", joint)
        with self.part("turret", "ring", joint):
            yield

    def seat(self, floor: Point, yaw: float = 0) -> None:
        number = 1 + sum(name.startswith("seat-") for name in self.nodes)
        self.nodes[f"seat-{number}"] = Node("hull", floor, yaw, CREW_SCALE)

    def local(self, name: str, pose: Pose) -> tuple[Vector, Quaternion]:
        node, move = self.nodes[name], pose.get(name, Move())
        origin = self.nodes[node.parent].joint if node.parent else ORIGIN
        position = Vector(node.joint) - Vector(origin) + Vector(move.shift)
        return position, rotation(node.yaw) @ rotation(*move.turn)

    def posed(self, pose: Pose) -> Iterator[Triangle]:
        world: dict[str | None, Matrix] = {None: Matrix.Identity(4)}
        for name, node in self.nodes.items():
            world[name] = world[node.parent] @ Matrix.LocRotScale(*self.local(name, pose), None)
        for triangle in self.triangles:
            skin = world[triangle.bone] @ Matrix.Translation(-Vector(self.nodes[triangle.bone].joint))
            corners = tuple(skin @ corner for corner in triangle.corners)
            yield triangle._replace(corners=corners, normal=skin.to_3x3() @ triangle.normal)

"""One portrait for each side and class, and the faces of a campaign's soldiers."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import replace

from mathutils import Matrix
from PIL import Image, ImageFilter

from modelling import palette as c
from modelling.mesh import Mesh, Triangle, rotation
from paths import PORTRAITS, write
from portraits import faces
from portraits.raster import draw
from soldiers.body import ALLIES, AXIS, Uniform, body
from soldiers.kits import LOADOUTS, kits
from soldiers.pose import solve
from soldiers.skeleton import BONES, on
from soldiers.stances import RELAXED
from soldiers.weapons import weapons
from vehicles.fleet import fleet
from vehicles.rig import Vehicle

SIZE, SUPERSAMPLING = 128, 4
# The height at the middle of the picture, and half of the height that it takes in.
EYE_LEVEL, REACH = 1.6, 0.44
FACE_LEVEL, FACE_REACH = 1.66, 0.3
# How wide a vehicle is drawn, where the picture is 2 wide.
VEHICLE_SPAN = 2.0
POSE = replace(RELAXED, head_turn=(-8, -4, 0), weapon=(-0.08, -0.45, 0.3), weapon_turn=(82, -40, 0))
BACKDROPS = {
    "infantry": c.LEAF,
    "rocketeer": c.BRICK,
    "medic": c.TEAL,
    "officer": c.VIOLET - 2,
    "scout": c.WATER - 1,
    "support": c.BRASS - 2,
    "rifleman": c.LIME - 1,
    "gunner": c.RUST,
    "sniper": c.HEDGE,
    "pioneer": c.SLATE,
    "sergeant": c.WALNUT,
    "spotter": c.WATER,
    "flamer": c.CHARCOAL,
    "hunter": c.EARTH,
}


def _features(uniform: Uniform, role: str) -> Mesh:
    """What is too small to see on the field."""
    m = Mesh("features")
    with on(m, "head"):
        m.panel((0, 0.055, 0.15), 0.07, 0.012, c.RUST)
        for _ in m.mirrored():
            m.panel((0.054, 0.168, 0.153), 0.052, 0.03, c.WHITE)
            if role in ("officer", "support", "sergeant"):
                m.box((0.03, 0.082, 0.155), (0.06, 0.024, 0.02), uniform.hair)
    return m


def _posed(meshes: list[Mesh]) -> Iterator[Triangle]:
    world: dict[str | None, Matrix] = {None: Matrix.Identity(4)}
    for name, (position, turn) in solve(POSE).items():
        world[name] = world[BONES[name].parent] @ Matrix.LocRotScale(position, turn, None)
    skin = {name: world[name] @ Matrix.Translation(bone.joint).inverted() for name, bone in BONES.items()}
    for triangle in (triangle for mesh in meshes for triangle in mesh.triangles):
        yield triangle._replace(corners=tuple(skin[triangle.bone] @ corner for corner in triangle.corners))


def _portrait(uniform: Uniform, role: str) -> bytes:
    parts = {mesh.name: mesh for mesh in (*kits(uniform), *weapons(uniform))}
    meshes = [
        body(uniform),
        _features(uniform, role),
        parts[f"kit-{role}"],
        parts[f"weapon-{LOADOUTS[role]}"],
    ]
    # The two sides face each other.
    turn = rotation(pitch=4) @ rotation(-20 if uniform.flared else 28)
    view = Matrix.LocRotScale(None, turn, (1 / REACH,) * 3) @ Matrix.Translation((0, -EYE_LEVEL, 0))
    return _framed(_posed(meshes), view, c.RED - 1 if uniform.flared else BACKDROPS[role])


def _face(number: int) -> bytes:
    meshes, backdrop = faces.face(number)
    turn = rotation(pitch=4) @ rotation(22)
    view = Matrix.LocRotScale(None, turn, (1 / FACE_REACH,) * 3) @ Matrix.Translation((0, -FACE_LEVEL, 0))
    return _framed(_posed(meshes), view, backdrop)


def _vehicle_portrait(vehicle: Vehicle) -> bytes:
    is_axis, triangles = vehicle.uniform.flared, vehicle.triangles
    turn = (rotation(pitch=20) @ rotation(-36 if is_axis else 36)).to_matrix().to_4x4()
    across, up, _ = zip(
        *(turn @ corner for triangle in triangles for corner in triangle.corners), strict=True
    )
    middle = (min(across) + max(across)) / 2, (min(up) + max(up)) / 2, 0
    view = (
        Matrix.Scale(VEHICLE_SPAN / (max(across) - min(across)), 4)
        @ Matrix.Translation(middle).inverted()
        @ turn
    )
    return _framed(triangles, view, c.RED - 1 if is_axis else c.WATER)


def _framed(triangles: Iterable[Triangle], view: Matrix, colour: int) -> bytes:
    size = SIZE * SUPERSAMPLING
    figure = draw(triangles, view, size)
    glow, rim = (Image.new("RGB", (size, size), c.rgb(c.shade(colour, steps))) for steps in (2, -2))
    picture = Image.composite(rim, glow, Image.radial_gradient("L").resize((size, size)))
    picture.paste(
        c.rgb(c.BLACK), mask=figure.getchannel("A").filter(ImageFilter.MaxFilter(3 * SUPERSAMPLING + 1))
    )
    picture.paste(figure, mask=figure)
    data = io.BytesIO()
    picture.reduce(SUPERSAMPLING).convert("RGBA").save(data, "PNG", optimize=True)
    return data.getvalue()


def build() -> None:
    for uniform in (ALLIES, AXIS):
        for role in LOADOUTS:
            write(PORTRAITS / f"{uniform.name}-{role}.png", _portrait(uniform, role))
    for number in range(faces.COUNT):
        write(PORTRAITS / f"face-{number + 1}.png", _face(number))
    for vehicle in fleet():
        write(PORTRAITS / f"{vehicle.side}-{vehicle.role}.png", _vehicle_portrait(vehicle))

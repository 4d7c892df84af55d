"""Low-poly modelling in glTF's axes: metres, Y up, the front of a model towards +Z."""

# mathutils can only be imported once Blender has been loaded.
import bpy  # noqa: F401

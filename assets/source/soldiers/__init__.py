"""The rigged and animated soldiers of both sides."""

# Loads Blender, without which mathutils cannot be imported.
import modelling  # noqa: F401

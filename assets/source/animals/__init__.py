"""The animals that live in the levels."""

# Loads Blender, without which mathutils cannot be imported.
import modelling  # noqa: F401

"""The soldiers' and vehicles' portraits, drawn from their own models."""

# Loads Blender, without which mathutils cannot be imported.
import modelling  # noqa: F401

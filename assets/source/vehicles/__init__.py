"""The vehicles that are units: their models, clips and wrecks."""

# Loads Blender, without which mathutils cannot be imported.
import modelling  # noqa: F401

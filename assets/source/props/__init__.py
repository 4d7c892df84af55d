"""Everything that stands on the field, and the things thrown across it."""

# Loads Blender, without which mathutils cannot be imported.
import modelling  # noqa: F401

"""The soldiers' spoken lines."""

"""White interface icons, which the game tints."""

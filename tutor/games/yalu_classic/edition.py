"""The overlay that the other modules here fill in. Their reasons cite the Classic rules by number."""

from tutor.engine.rules import Overlay

CLASSIC = Overlay("classic", "The Classic rules", "edition")

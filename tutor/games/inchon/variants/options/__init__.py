"""The optional rules of section 16 and the variants of section 17, each an overlay."""

"""An SVG builder, the palette and the pieces that games share. Internal."""

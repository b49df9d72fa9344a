"""The curve and field generator, and the translator."""

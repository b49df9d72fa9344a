"""Translates the C in src/ to the other languages. See docs/translator.md."""

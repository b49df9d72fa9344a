"""Reads clang's syntax tree into the IR, refusing what the IR cannot hold."""

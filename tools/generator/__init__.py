"""Turns the descriptions in curves/ into field kernels and curve instances, as C."""

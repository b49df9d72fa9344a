"""Regenerates the C of every curve in curves/."""

from .description import ROOT, load_all
from .output import all_files, write

if __name__ == "__main__":
    write(ROOT, all_files(load_all()))

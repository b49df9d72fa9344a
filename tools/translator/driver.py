"""Finds the printers, and runs one from the source tree to its folder."""

import importlib
import pkgutil
from pathlib import Path

from tools.translator import checker, printers
from tools.translator.printer import Printer


def languages() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(printers.__path__))


def printer_of(language: str) -> type[Printer]:
    found: type[Printer] = importlib.import_module(f"{printers.__name__}.{language}").PRINTER
    return found


def translate(language: str, source: Path, output: Path) -> Path:
    """Writes the printer's folder under `output`, which then holds nothing else, and returns it."""
    kind = printer_of(language)
    folder = output / kind.folder
    if folder.name != "generated":
        raise ValueError(f"{folder} is not named generated")
    printer = kind(checker.load(source, kind.layout))
    files = {folder / name: text for name, text in printer.files().items()}
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    for path in folder.rglob("*"):
        if path.is_file() and path not in files:
            path.unlink()
    printer.format(folder)
    return folder

"""One module or package for each language. It names its subclass of Printer as PRINTER."""

import gc, sys
from pathlib import Path
from tools.translator import checker
from tools.translator.problems import SubsetError
from tools.translator.reader.clang import LAYOUTS

gc.disable()
problems = []
for layout in LAYOUTS:
    try:
        checker.load(Path(__file__).parents[2], layout)
    except SubsetError as error:
        problems += error.problems
if problems:
    sys.exit(str(SubsetError(problems)))

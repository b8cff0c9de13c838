"""`python -m tests.benchmark`. This file needs only the standard library, so that it can find the environment."""

import os
import subprocess
import sys
from importlib.util import find_spec

from manage import PYTHON, ROOT

if sys.prefix == sys.base_prefix and PYTHON.exists():
    command = [str(PYTHON), "-m", "tests.benchmark", *sys.argv[1:]]
    os.chdir(ROOT)
    sys.exit(subprocess.call(command) if os.name == "nt" else os.execv(PYTHON, command))
if not all(map(find_spec, ["daphne", "psutil", "pytest", "websockets"])):
    sys.exit("The benchmark needs Clinch's test libraries. This puts them in .venv: python3 manage.py test --version")

from tests.benchmark.cli import main

main()

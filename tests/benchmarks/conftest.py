import sys
from pathlib import Path

# The benchmarks are scripts, which import each other by their bare names.
sys.path.insert(0, str(Path(__file__).parents[2] / "benchmarks"))

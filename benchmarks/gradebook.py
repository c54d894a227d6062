"""The gradebook's pages and exports, with 1,000 learners, 30 activities and credit for practice.

    python -m benchmarks.gradebook [OPTIONS]

It is the part of `scale.py` that is about marks, on a class with fewer answers and nobody else at
work but one learner. It takes the same options.
"""

import sys

from benchmarks import scale

if __name__ == "__main__":
    wanted = ["--only", "gradebook|/marks", "--steps", "filter_reports", "--repeats", "5"]
    scale.main([*wanted, "--answers", "300000", "--items", "40", "--studying", "1", *sys.argv[1:]])

"""`python -m game`, and the packaged executable, are the `talisman` command."""

import sys
from multiprocessing import freeze_support

from game.cli.main import main

if __name__ == "__main__":
    freeze_support()  # in the executable, a worker of `simulate --jobs` starts here too
    sys.exit(main())

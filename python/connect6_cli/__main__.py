"""`python -m connect6_cli` is the `connect6` command."""

import sys

from connect6_cli.main import main

if __name__ == "__main__":
    sys.exit(main())

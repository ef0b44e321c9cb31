"""`python -m connect6_qt [FILE...]` opens the window."""

import sys

from connect6_qt.launch import main

sys.exit(main(sys.argv[1:]))

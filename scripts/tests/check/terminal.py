"""Usage: terminal.py COMMAND...

Runs the command in a pseudo-terminal, copies what it writes there to standard output, and exits as it does.
"""

import os
import pty
import sys

sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))

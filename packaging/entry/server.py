import sys

from mastermind_qt.terminal.server import main

sys.exit(main())

import sys

from mastermind_qt.terminal.main import main

sys.exit(main())

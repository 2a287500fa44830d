import sys

from mastermind_qt.gui.main import main

sys.exit(main())

import sys

from mastermind_qt.server.main import main

sys.exit(main())

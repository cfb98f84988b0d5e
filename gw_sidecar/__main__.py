"""`python -m gw_sidecar` is the gw command."""

import sys

from gw_sidecar.cli import main

sys.exit(main())

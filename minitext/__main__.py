"""`python -m minitext` is the same as `minitext`."""

import sys

from minitext.cli import main

if __name__ == "__main__":
    sys.exit(main())

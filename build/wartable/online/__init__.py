"""Online play at a desk: a real relay on loopback, and simulated relays and devices."""

import sys

from wartable.bundler.sources import installed_sources

sys.path.append(str(installed_sources().site))

"""`make bench`: the site's speed in Chromium, beside a stock PyScript hello world."""

import sys

from wartable.bundler.sources import installed_sources

sys.path.append(str(installed_sources().site))

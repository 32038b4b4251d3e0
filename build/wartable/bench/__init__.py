"""`make bench`: the site's speed in Chromium, beside a stock PyScript hello world."""

"""The oldest browsers supported. docs/guide/hosting.md says why; boot/guard.js checks."""

OLDEST = {"chrome": "111", "firefox": "113", "safari": "16.4"}
TARGETS = (*(name + version for name, version in OLDEST.items()), f"ios{OLDEST['safari']}")
# For what runs in any browser, if only to say that it is too old.
ANY_BROWSER = ("es2017",)

"""To War!'s part of the analysis feature."""

"""The release that this is, or will be. The package, the command and the site all read it here."""

VERSION = "2.0.0"

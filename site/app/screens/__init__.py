"""One module for each screen; `app.routes` says which address opens which."""

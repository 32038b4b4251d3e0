"""The rules pages and the tutorials."""

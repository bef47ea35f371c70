"""One module for each format. The registry lists them."""

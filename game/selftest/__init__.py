"""What tries a packaged build from the inside: `--demo`, and the probes of `make bench`."""

"""Play between people (docs/network.md). Nothing here is loaded until somebody is invited."""

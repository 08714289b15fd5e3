"""What a table can be for. Each module joins a controller to a `Mode`, and makes the table."""

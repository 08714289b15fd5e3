"""Takes in the JSON files of the releases before the database."""

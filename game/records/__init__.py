"""Finding deal records in files, pipes and messages, as people save and send them."""

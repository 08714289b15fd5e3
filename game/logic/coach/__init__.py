"""The hint and the review. Both judge from one seat's view alone."""

"""Pictures and the prediction page."""

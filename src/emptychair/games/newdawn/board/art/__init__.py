"""The pictures of things, each drawn about the origin. Nothing here knows the state."""

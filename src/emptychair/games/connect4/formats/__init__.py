"""All that is released: the names of actions, and positions."""

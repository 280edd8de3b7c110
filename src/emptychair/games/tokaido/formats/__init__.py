"""All that is released: options, components, the names of actions, and positions."""

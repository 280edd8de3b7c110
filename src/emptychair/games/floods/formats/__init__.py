"""All that is released: options, components, maps, the names of actions, and positions."""

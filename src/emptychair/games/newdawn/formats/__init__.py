"""All that is released: options, components, maps, the names of actions, positions, and the adapters' arrays."""

"""What every game stands on: states, chance, events, options and components. Internal."""

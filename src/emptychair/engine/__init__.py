"""What every game stands on: states, chance, events, errors and readers. Internal."""

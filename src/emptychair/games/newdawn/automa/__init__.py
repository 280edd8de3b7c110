"""The Automated Player: it narrows the legal actions by lists of preferences, and draws lots for the rest."""

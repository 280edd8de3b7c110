"""The words: a module for each phase of `rules`, and the Automated Player's reasons and card."""

"""The words: a module for each phase of `rules`, and the bot's reasons and card."""

"""The words: a module for each phase of `rules`, and the automa's reasons and card."""

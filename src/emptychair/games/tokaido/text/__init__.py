"""The words: a module for each phase of `rules`, and Automa's reasons and card."""

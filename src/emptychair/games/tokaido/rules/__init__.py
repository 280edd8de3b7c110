"""What may be played, and what it does. Automa's choices are in automa.py."""

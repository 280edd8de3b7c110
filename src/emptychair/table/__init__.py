"""What the page asks for, as functions from JSON to JSON, and the server around them. Internal."""

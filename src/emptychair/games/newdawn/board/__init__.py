"""The pictures, and the ids of their elements."""

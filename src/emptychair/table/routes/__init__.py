"""The HTTP routes (docs/http.md), each a thin shell over a function from JSON to JSON."""

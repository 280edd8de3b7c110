"""For play beside the box."""

"""The place where people play: all that the page asks for, behind one dispatcher, and a server round it. Internal."""

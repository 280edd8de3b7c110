"""Our automa (FLO-S1), one module for each part of its page. sheet.py joins them."""

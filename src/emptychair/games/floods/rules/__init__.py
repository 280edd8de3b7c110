"""The rules, one module for each phase. turns.py joins them."""

"""Joins the state to the rules, the Automated Player and the evaluator. Compiled."""

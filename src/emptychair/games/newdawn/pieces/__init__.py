"""The numbers that stand for the pieces, the steps and the actions, and the records that hold them."""

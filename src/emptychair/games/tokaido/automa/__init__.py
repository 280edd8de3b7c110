"""Automa's choices. Compiled; she gives her reasons while she decides."""

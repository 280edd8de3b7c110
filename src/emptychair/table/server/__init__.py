"""What only a server needs: sockets, HTTP, worker processes, and who is let in."""

"""What requests and sockets pass through, and the server's own few pages."""

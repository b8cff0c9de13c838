"""What the GM changes directly, at the table or by an edit in the admin."""

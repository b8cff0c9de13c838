"""Where creatures can stand, and how they get there."""

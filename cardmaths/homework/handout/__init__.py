"""Setting homework: a sheet and a notebook for each student, and the key."""

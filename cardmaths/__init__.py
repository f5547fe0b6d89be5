"""The `cardmaths` command, with a folder for each job."""

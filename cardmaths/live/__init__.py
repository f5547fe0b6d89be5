"""The course at work in a browser: the live site, and `app`."""

"""The course as static files, with Python running in the browser."""

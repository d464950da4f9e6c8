"""`msw site`: the course as a static JupyterLite site, which runs in the student's browser."""

"""`msw site`: the course as a static JupyterLite site, which runs in the student's browser.

build       where to begin: the command's steps
lite        JupyterLite's settings, its build, and what msw adds to its pages
wheels      packs msw and the libraries that it needs, for the browser
pyodide     puts Python itself into the site, for a classroom with no internet
publishing  copies the finished site into the teacher's folder
serving     `msw serve`

Three run in the browser:

startup     as the kernel starts
output_cap  when a cell prints without end
plain_http  on a page with no service worker
"""

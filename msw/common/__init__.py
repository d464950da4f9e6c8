"""What every part needs: the language, writing a file whole, and the widgets' link to a kernel."""

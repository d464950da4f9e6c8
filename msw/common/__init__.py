"""What every part needs.

language  all text, in English or Hungarian
files     decoding what users saved, and writing a file whole
widget    the one custom widget, whose script talks to the kernel through link.js
assets    joins a widget's JavaScript and CSS, and fills in templates
showing   displays a widget, and closes it once its cell has run again
shell     what the notebook knows of the running cell
"""

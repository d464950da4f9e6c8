"""Finds what the students handed in, and reads its code. It never changes an original.

finding   where to begin: from a folder, a zip or a file to a list of hand-ins
zips      unpacks the work in a zip, and in the zips inside it
found     one file that was found, and what its name says that it is
students  tells which files one student sent
reading   reads the code in a notebook or a program
"""

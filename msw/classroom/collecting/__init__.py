"""Finds what the students handed in, and reads its code. It never changes an original.

finding     the whole job: from a folder, a zip or a file to a list of hand-ins
folders     walks the folders on the disk
zips        unpacks the work in a zip, and in the zips inside it
listing     reads the names in a zip into a tree
found       the record of one file that was found
kinds       tells from a file's name what it is
students    tells which files one student sent
reading     reads the code in a notebook or a program
decoding    turns bytes into text
limits      how much is unpacked and read
"""

"""Static pictures of boards.

picture   a grid of faces, which a notebook can show
plan      how it looks: every size, color and shape
as_png    draws that plan with Pillow, since matplotlib would hold up each student's first board
as_svg    draws the same plan with no library, for where Pillow is missing, as in JupyterLite
"""

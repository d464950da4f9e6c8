"""One module or package a topic. Each lists its exercises as SPECS.

Students read the reference solutions, so those are written as they would write them. They have no
comments, which would be in one language only: the plans in words are in advice.toml.
"""

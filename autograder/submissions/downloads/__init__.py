"""One module for each layout that a class's work arrives in.

Each has `read(top, assignment)`, which gets the top level of a folder or zip and returns the
attempts that it recognises there. To add an LMS, write its module and list it in `intake.LAYOUTS`.
"""

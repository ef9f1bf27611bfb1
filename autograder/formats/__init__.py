"""An assignment or a quiz in the form that another grader or an LMS takes."""

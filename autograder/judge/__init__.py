"""Run the Otter tests against a student's answers and the reference, outside their process."""

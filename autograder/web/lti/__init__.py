"""The LTI 1.3 tool. `mount` adds it to the web app."""

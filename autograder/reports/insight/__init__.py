"""The class report: how the class did, what to reteach, what looks broken, and similar code."""

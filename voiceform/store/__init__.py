"""All SQL, a module per subject."""

"""Making a form: check, import and design."""

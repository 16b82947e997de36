"""A form's sessions as a table: its columns and cells, and how the owner narrows and sorts it."""

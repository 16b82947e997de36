"""What is wrong with a form, and what would go badly on a phone."""

from console.authoring.check.report import Report, check_file

__all__ = ["Report", "check_file"]

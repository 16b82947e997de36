"""What is wrong with a form, and what would go badly on a phone."""

from console.authoring.check.report import CheckReport, check_file

__all__ = ["CheckReport", "check_file"]

"""Turns an XLSForm workbook into a form file, and says by row what could not be carried over."""

from console.authoring.xlsform.convert import Imported, import_workbook

__all__ = ["Imported", "import_workbook"]

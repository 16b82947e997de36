"""Turns an XLSForm workbook into a form file, and says by row what could not be carried over."""

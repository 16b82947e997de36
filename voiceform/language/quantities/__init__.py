"""Amounts, dates and times. Each language gives patterns; the code here gives them their meaning."""

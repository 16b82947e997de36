"""Reads a contact list as people keep one. Start at `reader.read_people`."""

from console.data.contacts.people import ColumnUse, People
from console.data.contacts.reader import read_people
from console.data.contacts.table import MAX_BYTES, ListFile, UnclearList

__all__ = ["MAX_BYTES", "ColumnUse", "ListFile", "People", "UnclearList", "read_people"]

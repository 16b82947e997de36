"""From a spreadsheet of people to their invitations."""

from console.inviting.people import People, Person, read_people

__all__ = ["People", "Person", "read_people"]

"""Answers that complete the forms which these tests serve."""

BOOKING = {
    "party_size": "4",
    "day": "2027-03-05",
    "time": "19:30",
    "seating": "terrace",
    "has_allergies": "no",
    "name": "Ann Lee",
}
CLINIC = {"name": "Ann Lee", "member": "482913", "reason": "A check-up", "medicated": "false"}

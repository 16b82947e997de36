"""Using a form with no phone: call, text, fixtures, replay and rehearse."""

"""Runs sessions: turns, agent jobs, the outbox, links and expiry."""

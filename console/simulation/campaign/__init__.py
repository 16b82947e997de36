"""Plays a whole campaign on simulated people, with a clock that jumps to whatever is due next."""

from console.simulation.campaign.trial import CampaignTrial, Story, play_campaign, trial_settings

__all__ = ["CampaignTrial", "Story", "play_campaign", "trial_settings"]

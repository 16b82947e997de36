"""What is stored, and whom to reach: exports, transcripts and contact lists."""

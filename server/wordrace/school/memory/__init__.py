"""What each learner remembers: a review schedule, worked out from their answers when asked for."""

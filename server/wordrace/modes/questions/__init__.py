"""A run of questions, answered at each player's own pace. No mode itself: modes are built on it."""

"""A class's term for its teacher: homework by pupil, and answers by week and subject."""
